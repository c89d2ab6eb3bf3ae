import { once } from "node:events";
import en from "../lang/en.json";
import es from "../lang/es.json";
import { formatText, type DisplayText } from "../src/rules/state/text";

/** Waits for a slow reader, so that long output is neither cut off nor piled up in memory. */
export async function write(text: string): Promise<void> {
  if (!process.stdout.write(text)) await once(process.stdout, "drain");
}

/** A terminal would obey the control characters in a user's text. */
export const escapeControls = (text: string) =>
  text.replace(/[^\P{Cc}\n]/gu, (control) => `\\x${control.charCodeAt(0).toString(16).padStart(2, "0")}`);

export const printLine = (text: DisplayText) => write(`${escapeControls(localize(text))}\n`);

export const printError = (text: DisplayText) => console.error(escapeControls(localize(text)));

const { LC_ALL, LC_MESSAGES, LANG } = process.env;

/** Windows sets none of these, and `Intl` has its display language. */
const locale = [LC_ALL, LC_MESSAGES, LANG].find(Boolean) ?? new Intl.DateTimeFormat().resolvedOptions().locale;
export const language = /^es(?![a-z])/i.test(locale) ? "es" : "en";
const texts = { es, en }[language];

function translate(key: string): string {
  const text = key.split(".").reduce<unknown>((node, part) => node && Reflect.get(Object(node), part), texts);
  return typeof text === "string" ? text : key;
}

/** A text in the user's language. In the command, a character's id is their name. */
export const localize = (text: DisplayText) => formatText(text, { translate, nameOf: (id) => id });
