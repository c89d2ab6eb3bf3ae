const isRecord = (value: unknown): value is Record<string, unknown> => typeof value === "object" && !!value;

/** Whether two pieces of plain data would be stored alike: a key that holds undefined counts as absent. */
export function same(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (!isRecord(a) || !isRecord(b) || Array.isArray(a) !== Array.isArray(b) || a.length !== b.length) return false;
  for (const key in a) if (!same(a[key], b[key])) return false;
  for (const key in b) if (b[key] !== undefined && !(key in a)) return false;
  return true;
}

/** The fields of `after` that are not identical to those of `before`. */
export function differences(before: object, after: object): Record<string, unknown> {
  return Object.fromEntries(Object.entries(after).filter(([field, value]) => value !== Reflect.get(before, field)));
}
