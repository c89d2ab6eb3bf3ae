/** Calls `save` when the page is closed or reloaded. Gives the function that stops it. */
export function onLeavingPage(save: () => void): () => void {
  const listening = new AbortController();
  for (const type of ["beforeunload", "pagehide"]) window.addEventListener(type, save, { signal: listening.signal });
  return () => listening.abort();
}
