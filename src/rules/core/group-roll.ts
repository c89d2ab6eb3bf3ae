import type { Choice, DialogField } from "./action";
import type { Option, Question } from "./answers";
import { nameOfItem } from "./items";
import type { Item } from "./state";
import { i18n, type DisplayText } from "./text";

/** What both games' requests for a roll from a group share. */

/** The only option of a question that just asks somebody to roll. */
export const ROLL_OPTION: Option = { id: "roll", label: i18n("request.roll"), icon: "dice" };

export const skillChoices = (skills: readonly Item[]): Choice[] =>
  skills.map((skill) => ({ value: skill.key, label: nameOfItem(skill) }));

export const requestFields = (choices: readonly Choice[]): DialogField[] => [
  { type: "select", name: "skill", label: i18n("request.skill"), choices },
  { type: "character", name: "who", label: i18n("request.who"), many: true },
];

export const requestTitle = (choices: readonly Choice[], skill: string | undefined): DisplayText => {
  const name = choices.find(({ value }) => value === skill)?.label;
  return name ? i18n("request.titleOf", { skill: name }) : i18n("request.title");
};

export const requestQuestion = (who: string, skill: DisplayText, options = [ROLL_OPTION]): Omit<Question, "type"> => ({
  who,
  key: "request",
  topic: "request",
  prompt: i18n("request.prompt", { who: { who }, skill }),
  options,
  fallback: ROLL_OPTION.id,
});
