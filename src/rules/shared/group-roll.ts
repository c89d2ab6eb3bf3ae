import type { Choice, DialogField } from "../engine/action";
import type { Option, Question } from "../engine/answers";
import { isDocumentId } from "../state/ids";
import { nameOfItem } from "../state/items";
import { plainName } from "../state/skills";
import type { Character, Id, Item, State } from "../state/state";
import { type DisplayText, i18n } from "../state/text";

/** What both games' requests for a roll from a group share. */

/** The only option of a question that just asks somebody to roll. */
export const ROLL_OPTION: Option = { id: "roll", label: i18n("request.roll"), icon: "dice" };

export const skillChoices = (skills: readonly Item[]): Choice[] =>
  skills.map((skill) => ({ value: skill.key, label: nameOfItem(skill) }));

/** The skills of their own that the group and the player characters have, each name once. */
export function ownSkillChoices(
  state: State,
  group: Id | readonly Id[] | undefined,
  isOwn: (item: Item) => boolean,
): Choice[] {
  const people = [
    ...[group ?? []].flat().flatMap((who) => state.find(who) ?? []),
    ...state.everyone().filter(({ pc }) => pc),
  ];
  const skills = new Map(
    people.flatMap(({ items }) => items.filter(isOwn)).map((skill) => [plainName(skill.name), skill]),
  );
  return [...skills.values()].map((skill) => ({ value: skill.id, label: nameOfItem(skill) }));
}

/** The skill that a request names by the id of somebody's item. The others roll theirs of the same name. */
export function skillWithId<C extends Character>(
  state: State<C>,
  group: readonly Id[],
  id: string,
): C["items"][number] | undefined {
  if (!isDocumentId(id)) return undefined;
  const people = [...group.flatMap((who) => state.find(who) ?? []), ...state.everyone()];
  return people.flatMap(({ items }) => items).find((item) => item.id === id);
}

export const requestFields = (choices: readonly Choice[]): DialogField[] => [
  { type: "character", name: "who", label: i18n("request.who"), many: true },
  { type: "select", name: "skill", label: i18n("request.skill"), choices, sorted: true },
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
