import { type Term, valueOf } from "../dice/sum";
import { ruleSource } from "../state/settings";
import type { Id } from "../state/state";
import { i18n, type Secret, type SecretWord } from "../state/text";

/** Each line and each word says whose secret it is when it is written. This takes out those that a viewer may not know. */

export type MayKnow = (secret: Secret) => boolean;

const isSecretWord = (data: unknown): data is SecretWord => typeof data === "object" && !!data && "is" in data;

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
  function seen(part: unknown): unknown {
    if (typeof part !== "object" || !part) return part;
    if (Array.isArray(part)) return part.map(seen);
    if (isSecretWord(part)) return mayKnow(part) ? seen(part.is) : i18n("name.secret");
    if (String(Object.keys(part)) === "who" && isUnknown(part)) return SOMEONE;
    const fields: Record<string, unknown> = { ...part };
    const { list, params, terms } = part as { list?: unknown[]; params?: object; terms?: Term[] };
    if (list?.length) {
      if (list.every(isUnknown)) return SOMEONE;
      fields.list = list.filter((each) => !isUnknown(each));
    }
    if (params && Object.values(params).some(isKept))
      Object.assign(fields, {
        discreet: true,
        params: Object.fromEntries(Object.entries(params).filter(([, word]) => !isKept(word))),
      });
    if (terms?.some(({ label }) => isKept(label))) {
      const value = valueOf(terms.filter(({ label }) => isKept(label)));
      const other = value ? [{ id: "term.secret", value, ...ruleSource("modifiers", "sheet") }] : [];
      fields.terms = [...terms.filter(({ label }) => !isKept(label)), ...other];
    }
    for (const key in fields) fields[key] = seen(fields[key]);
    return fields;
  }
  return seen(data) as T;
}
