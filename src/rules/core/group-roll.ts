import type { Choice, Field } from "./action";
import type { Option, Question } from "./answers";
import type { Item } from "./state";
import { nameOfItem } from "./items";
import { say, type Word } from "./words";

/** What both games' requests for a roll from a group share. */

export const ROLL: Option = { id: "roll", label: say("request.roll"), icon: "dice" };

export const skillChoices = (skills: readonly Item[]): Choice[] =>
  skills.map((skill) => ({ value: skill.key, label: nameOfItem(skill) }));

export const requestFields = (choices: readonly Choice[]): Field[] => [
  { type: "select", name: "skill", label: say("request.skill"), choices },
  { type: "character", name: "who", label: say("request.who"), many: true },
];

export const requestTitle = (choices: readonly Choice[], skill: string | undefined): Word => {
  const name = choices.find(({ value }) => value === skill)?.label;
  return name ? say("request.titleOf", { skill: name }) : say("request.title");
};

export const requestQuestion = (who: string, skill: Word, options = [ROLL]): Omit<Question, "type"> => ({
  who,
  key: "request",
  topic: "request",
  prompt: say("request.prompt", { who: { who }, skill }),
  options,
  fallback: ROLL.id,
});
