const inFlight = new Set<string>();

/** Ignores a second click while the first is on its way. */
export async function ignoreRepeats(key: unknown, work: () => Promise<unknown>): Promise<void> {
  const text = JSON.stringify(key);
  if (inFlight.has(text)) return;
  inFlight.add(text);
  try {
    await work();
  } finally {
    inFlight.delete(text);
  }
}
