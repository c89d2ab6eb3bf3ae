import { el } from "../page/dom";

export async function fetchJson<T>(path: string): Promise<T> {
  const response = await fetch(path);
  if (!response.ok) throw new Error(`Cannot load ${path}: ${response.status}`);
  return (await response.json()) as T;
}

export function saveDataToFile(data: string, type: string, name: string): void {
  const href = URL.createObjectURL(new Blob([data], { type }));
  el("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 1000);
}

export const clipboard = { copyPlainText: (text: string): Promise<void> => navigator.clipboard.writeText(text) };
