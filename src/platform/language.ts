import { speak, type Word } from "../rules/core/words";

const translate = (key: string) => game.i18n.localize(key);

/** A word in the viewer's language, as plain text. One that may name a character needs `nameOf`. */
export const spoken = (word: Word, nameOf: (id: string) => string = () => t("name.hidden")): string =>
  speak(word, { translate, nameOf });

/** The text of a language key below `ASALTO.`. */
export function t(key: string, params: Readonly<Record<string, string | number>> = {}): string {
  const words = Object.entries(params).map(([name, value]): [string, Word] => [name, { text: String(value) }]);
  return spoken({ key, params: Object.fromEntries(words) });
}

/** For the few places where Foundry takes HTML and we have text. */
export function escaped(text: string): string {
  const element = document.createElement("span");
  element.textContent = text;
  return element.innerHTML;
}
