import type { DisplayText } from "../../../rules/state/text";

/** A YAML mapping that has not been checked yet. */
export type Fields = Readonly<Record<string, unknown>>;

const MAX_QUOTED = 200;

export const isList = (value: unknown): value is readonly unknown[] => Array.isArray(value);

export const isFields = (value: unknown): value is Fields =>
  Object.prototype.toString.call(value) === "[object Object]";

/** It stops early, since aliases can make a value far longer than any string. */
function stringify(value: unknown, maxLength: number): string {
  if (!isList(value) && !isFields(value)) return String(value).slice(0, MAX_QUOTED + 1);
  let text = "";
  for (const [index, [key, each]] of Object.entries(value).entries()) {
    if (text.length > maxLength) break;
    text += `${index ? ", " : ""}${isList(value) ? "" : `${key}: `}${stringify(each, maxLength - text.length)}`;
  }
  return isList(value) ? `[${text}]` : `{${text}}`;
}

/** A value as a replay file writes it, for a message. */
export function quote(value: unknown): DisplayText {
  const text = stringify(value, MAX_QUOTED);
  return { text: text.length > MAX_QUOTED ? `${text.slice(0, MAX_QUOTED)}…` : text };
}

/** Plain texts as a list, for a message. */
export const listOf = (texts: readonly string[]): DisplayText => ({ list: texts.map((text) => ({ text })) });

/** Splits `WHO.REST` at the longest name of the cast, since a name may hold dots itself. */
export function splitAddress(address: string, cast: ReadonlySet<string>) {
  for (let dot = address.lastIndexOf("."); dot > 0; dot = address.lastIndexOf(".", dot - 1)) {
    const who = address.slice(0, dot);
    if (cast.has(who)) return { who, key: address.slice(dot + 1) };
  }
  return undefined;
}
