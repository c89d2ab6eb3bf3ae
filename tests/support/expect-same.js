import { expect } from "vitest";

const isPlain = (value) => Array.isArray(value) || value?.constructor === Object;

function alike(a, b) {
  if (a === b) return true;
  if (!isPlain(a) || a.constructor !== b?.constructor || a.length !== b.length) return false;
  for (const key in a) if (!alike(a[key], b[key])) return false;
  for (const key in b) if (!(key in a) && b[key] !== undefined) return false;
  return true;
}

/** `toEqual`, quick enough for every step of a property. `about` is a message, or a function that gives one. */
export function expectSame(found, wanted, about) {
  if (!alike(found, wanted)) expect(found, typeof about === "function" ? about() : about).toEqual(wanted);
}
