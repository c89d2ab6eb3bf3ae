import en from "../lang/en.json";
import es from "../lang/es.json";
import { formatText, type DisplayText } from "../src/rules/core/text";

const { LC_ALL, LC_MESSAGES, LANG } = process.env;

/** Windows sets none of these, and `Intl` has its display language. */
const locale = [LC_ALL, LC_MESSAGES, LANG].find(Boolean) ?? new Intl.DateTimeFormat().resolvedOptions().locale;
const texts = /^es(?![a-z])/i.test(locale) ? es : en;

function translate(key: string): string {
  const text = key.split(".").reduce<unknown>((node, part) => node && Reflect.get(Object(node), part), texts);
  return typeof text === "string" ? text : key;
}

/** A word in the user's language. In the command, a character's id is their name. */
export const worded = (word: DisplayText) => formatText(word, { translate, nameOf: (id) => id });
