import { type DisplayText, escapeHtml, formatText } from "../rules/state/text";

/** Turns the rules' text into a string for one viewer. */
export type Localizer = (text: DisplayText) => string;

const translate = (key: string) => game.i18n.localize(key);

/** A word in the viewer's language, as plain text. One that may name a character needs `nameOf`. */
export const localizeText = (word: DisplayText, nameOf: (id: string) => string = () => t("name.hidden")): string =>
  formatText(word, { translate, nameOf });

/** The text of a language key below `ASALTO.`. */
export function t(key: string, params: Readonly<Record<string, string | number>> = {}): string {
  const words = Object.entries(params).map(([name, value]): [string, DisplayText] => [name, { text: String(value) }]);
  return localizeText({ key, params: Object.fromEntries(words) });
}

/** Text for HTML that Foundry enriches, where it would read `[[` as a roll and `@` as a link. A zero-width space stops both. */
export const asInertHtml = (text: string) => escapeHtml(text.replace(/\[(?=\[)|@/g, "$&\u200b"));
