type Listener = (...args: unknown[]) => unknown;
interface Entry {
  id: number;
  hook: string;
  listener: Listener;
  once: boolean;
}

let entries: Entry[] = [];
let lastId = 0;

/** One listener's error is reported, and does not stop the others. */
export function reportingErrors<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch (error) {
    console.error(error);
    return undefined;
  }
}

function run({ id, hook, listener, once }: Entry, args: unknown[]): unknown {
  if (once) Hooks.off(hook, id);
  return reportingErrors(() => listener(...args));
}

function add(hook: string, listener: Listener, once: boolean): number {
  entries.push({ id: ++lastId, hook, listener, once });
  return lastId;
}

const listening = (hook: string) => entries.filter((entry) => entry.hook === hook);

export const Hooks = {
  on: (hook: string, listener: Listener): number => add(hook, listener, false),
  once: (hook: string, listener: Listener): number => add(hook, listener, true),
  off(hook: string, which: number | Listener): void {
    entries = entries.filter((entry) => entry.hook !== hook || (entry.id !== which && entry.listener !== which));
  },
  call: (hook: string, ...args: unknown[]): boolean => listening(hook).every((entry) => run(entry, args) !== false),
  callAll(hook: string, ...args: unknown[]): boolean {
    for (const entry of listening(hook)) run(entry, args);
    return true;
  },
};
