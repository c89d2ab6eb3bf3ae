/** Read by the language itself and by test tools, on any object. */
const PROBES = ["then", "toJSON"];

export function missing(what: string): never {
  throw new Error(`The practice table does not have ${what}`);
}

/** Reading or writing anything that the object lacks throws, where Foundry might have had it. */
export function strict<T extends object>(name: string, target: T): T {
  return new Proxy(target, {
    get(object, key) {
      if (typeof key === "string" && !(key in object) && !PROBES.includes(key)) missing(`${name}.${key}`);
      return Reflect.get(object, key) as unknown;
    },
    set: (object, key, value) => (key in object ? Reflect.set(object, key, value) : missing(`${name}.${String(key)}`)),
  });
}

/** Makes a tree of namespaces strict at every level. */
export function strictTree(name: string, tree: object): object {
  const entries = Object.entries(tree).map(([key, value]: [string, unknown]): [string, unknown] => [
    key,
    typeof value === "object" && value && !(value instanceof Map) ? strictTree(`${name}.${key}`, value) : value,
  ]);
  return strict(name, Object.fromEntries(entries));
}
