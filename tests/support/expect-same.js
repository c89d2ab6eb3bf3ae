import { expect } from "vitest";

const isPlain = (value) => Array.isArray(value) || value?.constructor === Object;

/** The keys that lead to the first difference, or undefined when there is none. */
function firstDifference(a, b) {
  if (a === b) return undefined;
  if (!isPlain(a) || a.constructor !== b?.constructor) return [];
  for (const key in a) {
    const path = firstDifference(a[key], b[key]);
    if (path) return [key, ...path];
  }
  for (const key in b) if (!(key in a) && b[key] !== undefined) return [key];
  return undefined;
}

/** `toEqual`, quick enough for every step of a property. `about` is a message, or a function that gives one. */
export function expectSame(found, wanted, about = "") {
  const path = firstDifference(found, wanted);
  if (!path) return;
  const [one, other] = [found, wanted].map((each) => JSON.stringify(path.reduce((part, key) => part[key], each)));
  const message = `${typeof about === "function" ? about() : about}\nAt ${path.join(".")}:\n${one}\n${other}\n`;
  expect(found, message).toEqual(wanted);
}
