import type { DisplayText } from "../../../rules/core/text";

export type Fields = Readonly<Record<string, unknown>>;

const MOST_QUOTED = 200;

export const isList = (value: unknown): value is readonly unknown[] => Array.isArray(value);

export const isFields = (value: unknown): value is Fields =>
  Object.prototype.toString.call(value) === "[object Object]";

/** It stops early, since aliases can make a value far longer than any string. */
function write(value: unknown, room: number): string {
  if (!isList(value) && !isFields(value)) return String(value).slice(0, MOST_QUOTED + 1);
  let text = "";
  for (const [index, [key, each]] of Object.entries(value).entries()) {
    if (text.length > room) break;
    text += `${index ? ", " : ""}${isList(value) ? "" : `${key}: `}${write(each, room - text.length)}`;
  }
  return isList(value) ? `[${text}]` : `{${text}}`;
}

/** A value as a replay file writes it, for a message. */
export function quote(value: unknown): DisplayText {
  const text = write(value, MOST_QUOTED);
  return { text: text.length > MOST_QUOTED ? `${text.slice(0, MOST_QUOTED)}…` : text };
}

export const listOf = (texts: readonly string[]): DisplayText => ({ list: texts.map((text) => ({ text })) });

/** Splits `WHO.REST` at the longest name of the cast, since a name may hold dots itself. */
export function splitAddress(address: string, cast: ReadonlySet<string>) {
  for (let dot = address.lastIndexOf("."); dot > 0; dot = address.lastIndexOf(".", dot - 1)) {
    const who = address.slice(0, dot);
    if (cast.has(who)) return { who, key: address.slice(dot + 1) };
  }
  return undefined;
}
