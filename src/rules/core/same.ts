const isRecord = (value: unknown): value is object => typeof value === "object" && !!value && !Array.isArray(value);

const sorted = (_key: string, value: unknown) =>
  isRecord(value) ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1))) : value;

/** Plain data as text that does not depend on the order of its keys. */
export const fingerprint = (data: unknown) => JSON.stringify(data, sorted);

export const same = (a: unknown, b: unknown) => fingerprint(a) === fingerprint(b);

/** The fields of `after` that are not identical to those of `before`. */
export function differences(before: object, after: object): Record<string, unknown> {
  return Object.fromEntries(Object.entries(after).filter(([field, value]) => value !== Reflect.get(before, field)));
}
