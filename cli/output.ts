import { once } from "node:events";
import type { DisplayText } from "../src/rules/core/text";
import { worded } from "./language";

/** Waits for a slow reader, so that long output is neither cut off nor piled up in memory. */
export async function write(text: string): Promise<void> {
  if (!process.stdout.write(text)) await once(process.stdout, "drain");
}

/** A terminal would obey the control characters in a user's text. */
export const printable = (text: string) =>
  text.replace(/[^\P{Cc}\n]/gu, (control) => `\\x${control.charCodeAt(0).toString(16).padStart(2, "0")}`);

export const tell = (word: DisplayText) => write(`${printable(worded(word))}\n`);

export const warn = (word: DisplayText) => console.error(printable(worded(word)));
