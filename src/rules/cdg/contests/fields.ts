import * as v from "valibot";
import type { Choice, Field } from "../../core/action";
import { flag, oneOrMany, whole } from "../../core/intent";
import { aliasesOf } from "../../core/items";
import { roundOf } from "../../core/order";
import type { Id } from "../../core/state";
import { say, type Word } from "../../core/words";
import type { CdgCharacter } from "../character";
import type { CdgState } from "../game";
import { abilitiesOf } from "../skills";

const MOST_MODIFIER = 1000;

/** One modifier for each check of the action, in their order. The dialog leaves a blank one null. */
export const modifierEntry = { modifier: v.optional(oneOrMany(v.nullable(whole(-MOST_MODIFIER, MOST_MODIFIER)))) };
export const contestEntries = { ...modifierEntry, spend: flag };

export const modifierField = (of: Word, index: number): Field => ({
  type: "number",
  name: "modifier",
  index,
  label: say("cdg.contests.modifierOf", { of }),
  hint: say("cdg.hint.modifier"),
  min: -MOST_MODIFIER,
  max: MOST_MODIFIER,
  placeholder: 0,
  more: true,
});

export const modifierFields = (rollers: readonly (Id | undefined)[]): Field[] =>
  rollers.flatMap((who, index) => (who ? { ...modifierField({ who }, index), who } : []));

export const spendField = (state: CdgState, by = ""): Field | false =>
  !!roundOf(state, by) && { type: "toggle", name: "spend", label: say("cdg.field.spend"), more: true };

export const rivalField = (label: Word): Field => ({ type: "character", name: "at", label });

/** Standard skills go by their keys, so that a choice still stands when the dialog's character changes. */
export function abilityChoices(character: CdgCharacter | undefined): (Choice & { id: string })[] {
  if (!character) return [];
  const skills = aliasesOf(character.items.filter((item) => item.type === "cdgSkill"));
  return abilitiesOf(character).map(({ id, name, score }) => ({
    id,
    value: skills.find(([, skill]) => skill.id === id)?.[0] ?? id,
    label: say("cdg.check.ability", { name, score }),
  }));
}

export const skillLabel = (who: Id) => say("cdg.contests.skillOf", { who: { who } });

/** Names both parties once the dialog knows them. */
export const duelTitle =
  (action: string) =>
  (_state: CdgState, { by, at }: { by?: Id; at?: Id }): Word =>
    by && at ? say(`cdg.contests.title.${action}`, { by: { who: by }, at: { who: at } }) : say(`cdg.action.${action}`);
