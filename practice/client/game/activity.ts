const pending = new Set<Promise<unknown>>();
let events = 0;

/** Marks work that a test should wait for: a write, a render, a fetch. */
export function track<T>(work: Promise<T>): Promise<T> {
  events += 1;
  const tracked = work.finally(() => pending.delete(work));
  pending.add(work);
  return tracked;
}

/** Waits until nothing is under way, and gives a count that grows with each piece of work. */
export async function idle(): Promise<number> {
  do {
    await Promise.allSettled(pending);
    await new Promise((resolve) => setTimeout(resolve));
  } while (pending.size);
  return events;
}
