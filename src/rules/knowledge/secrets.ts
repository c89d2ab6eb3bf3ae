import { type Term, valueOf } from "../dice/sum";
import { ruleSource } from "../state/settings";
import type { Id } from "../state/state";
import { i18n, type Secret, type SecretWord } from "../state/text";

/** Each line and each word says whose secret it is when it is written. This takes out those that a viewer may not know. */

export type MayKnow = (secret: Secret) => boolean;

export const isSecretWord = (data: unknown): data is SecretWord => typeof data === "object" && !!data && "is" in data;

/** Every character that some data names, or whose secret it holds. */
export function idsIn(data: unknown, ids = new Set<Id>()): Set<Id> {
  if (typeof data !== "object" || !data) return ids;
  for (const [key, value] of Object.entries(data)) {
    if (typeof value !== "string") idsIn(value, ids);
    else if (key === "who" || key === "by" || (key === "of" && "secret" in data)) ids.add(value);
  }
  return ids;
}

const SOMEONE = i18n("name.hidden");

/**
 * Data as a viewer may read it. Somebody unknown leaves a list of names, and is "someone" anywhere else. A message with
 * a secret parameter becomes its discreet version, and a number's secret terms become one that has no name.
 */
export function withoutSecrets<T>(data: T, mayKnow: MayKnow): T {
  const isKept = (word: unknown) => isSecretWord(word) && !mayKnow(word);
  const isUnknown = (word: unknown) => [...idsIn(word)].some((of) => !mayKnow({ secret: "presence", of }));
  /** What a part itself becomes, before its fields are looked into. */
  function told(part: { who?: Id; list?: unknown[]; params?: object; terms?: Term[] }): object {
    const { who, list, params, terms } = part;
    if (who !== undefined && Object.keys(part).length === 1) return isUnknown(part) ? SOMEONE : part;
    if (Array.isArray(list) && list.some(isUnknown))
      return list.every(isUnknown) ? SOMEONE : { list: list.filter((each) => !isUnknown(each)) };
    if (params && Object.values(params).some(isKept)) {
      const known = Object.entries(params).filter(([, word]) => !isKept(word));
      return { ...part, discreet: true, params: Object.fromEntries(known) };
    }
    if (!terms?.some(({ label }) => isKept(label))) return part;
    const value = valueOf(terms.filter(({ label }) => isKept(label)));
    const other = value ? [{ id: "term.secret", value, ...ruleSource("modifiers", "sheet") }] : [];
    // A term's key for striking it out counts the terms before it.
    return { ...part, terms: [...terms.flatMap(({ strike, ...term }) => (isKept(term.label) ? [] : term)), ...other] };
  }
  function seen(part: unknown): unknown {
    if (typeof part !== "object" || !part) return part;
    if (Array.isArray(part)) return part.map(seen);
    if (isSecretWord(part)) return mayKnow(part) ? seen(part.is) : i18n("name.secret");
    let fields = told(part) as Record<string, unknown>;
    for (const key in fields) {
      const value = seen(fields[key]);
      if (value !== fields[key]) fields = { ...fields, [key]: value };
    }
    return fields;
  }
  return seen(data) as T;
}
