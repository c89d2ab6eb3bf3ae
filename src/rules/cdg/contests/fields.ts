import * as v from "valibot";
import type { Choice, DialogField } from "../../engine/action";
import { flag, integer, oneOrMany } from "../../engine/intent";
import { aliasesOf } from "../../state/items";
import type { Id } from "../../state/state";
import { i18n, type DisplayText } from "../../state/text";
import { roundOf } from "../../shared/turns/turn-order";
import type { CdgCharacter } from "../character";
import { abilitiesOf } from "../character/skills";
import type { CdgState } from "../define";

const MAX_MODIFIER = 1000;

/** One modifier for each check of the action, in their order. The dialog leaves a blank one null. */
export const modifierSchemaFields = {
  modifier: v.optional(oneOrMany(v.nullable(integer(-MAX_MODIFIER, MAX_MODIFIER)))),
};
export const contestSchemaFields = { ...modifierSchemaFields, spend: flag };

export const modifierField = (of: DisplayText, index: number): DialogField => ({
  type: "number",
  name: "modifier",
  index,
  label: i18n("cdg.contests.modifierOf", { of }),
  hint: i18n("cdg.hint.modifier"),
  min: -MAX_MODIFIER,
  max: MAX_MODIFIER,
  placeholder: 0,
  more: true,
});

/** A modifier control for each character who rolls. */
export const modifierFields = (rollers: readonly (Id | undefined)[]): DialogField[] =>
  rollers.flatMap((who, index) => (who ? { ...modifierField({ who }, index), who } : []));

/** The toggle that spends the round's action. It shows only in a combat. */
export const spendField = (state: CdgState, by = ""): DialogField | false =>
  !!roundOf(state, by) && { type: "toggle", name: "spend", label: i18n("cdg.field.spend"), more: true };

export const rivalField = (label: DisplayText): DialogField => ({ type: "character", name: "at", label });

/**
 * A character's characteristics and skills. Standard skills are named by key, so that a choice survives a change of
 * character in the dialog.
 */
export function abilityChoices(character: CdgCharacter | undefined): (Choice & { id: string })[] {
  if (!character) return [];
  const skills = aliasesOf(character.items.filter((item) => item.type === "cdgSkill"));
  return abilitiesOf(character).map(({ id, name, score }) => ({
    id,
    value: skills.find(([, skill]) => skill.id === id)?.[0] ?? id,
    label: i18n("cdg.check.ability", { name, score }),
  }));
}

export const skillLabel = (who: Id) => i18n("cdg.contests.skillOf", { who: { who } });

/** Makes an action's `title`, which names both parties once the dialog knows them. */
export const twoPartyTitle =
  (action: string) =>
  (_state: CdgState, { by, at }: { by?: Id; at?: Id }): DisplayText =>
    by && at
      ? i18n(`cdg.contests.title.${action}`, { by: { who: by }, at: { who: at } })
      : i18n(`cdg.action.${action}`);
