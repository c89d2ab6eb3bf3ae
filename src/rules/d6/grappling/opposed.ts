import * as v from "valibot";
import type { DialogField } from "../../engine/action";
import { text } from "../../engine/intent";
import type { Id } from "../../state/state";
import { i18n } from "../../state/text";
import { canAct } from "../wounds/wounds";
import type { D6Play, D6State } from "../define";
import { planOpposition, rollAgainstEachOther } from "../rolling/opposed";
import { planRoll } from "../rolling/pool";
import { abilityOf } from "../character/skills";
import { manoeuvreSchema, noteIgnoredOptions, planManoeuvre } from "./manoeuvre";

/** What each side of an opposed manoeuvre rolls: the first, or another if the GM lets them. */
const OPPOSED_SKILLS = {
  knockDown: { using: ["strength", "brawling", "melee"], against: ["agility", "brawling", "acrobatics"] },
  disarm: { using: ["strength", "brawling", "melee"], against: ["agility", "strength"] },
  pin: { using: ["strength"], against: ["strength", "contortion"] },
  throw: { using: ["strength", "brawling"], against: ["agility", "strength", "brawling"] },
  escape: { using: ["strength", "agility", "contortion", "brawling"], against: ["strength", "brawling"] },
} as const;
type OpposedManoeuvre = keyof typeof OPPOSED_SKILLS;

/** The fields of the opposed manoeuvres. */
export const opposedSchema = v.strictObject({
  ...manoeuvreSchema.entries,
  using: v.optional(text),
  against: v.optional(text),
});
export type OpposedIntent = v.InferOutput<typeof opposedSchema>;

function sideField(
  state: D6State,
  manoeuvre: OpposedManoeuvre,
  name: "using" | "against",
  who?: Id,
): DialogField | undefined {
  const character = who === undefined ? undefined : state.find(who);
  const skills = OPPOSED_SKILLS[manoeuvre][name];
  if (!character || skills.length < 2 || !canAct(state, character)) return undefined;
  const choices = skills.flatMap((value) => {
    const ability = abilityOf(character, value);
    if (!ability) return [];
    const withDice = i18n("d6.grappling.option.skill", { skill: ability.name, dice: { code: ability.pips } });
    // The other side's sheet is not for the attacker to read.
    return { value, label: name === "using" ? withDice : ability.name };
  });
  const [label, hint] = [i18n(`d6.grappling.field.${name}`), i18n("d6.grappling.hint.instead")];
  return { type: "select", name, label, hint, choices, more: name === "against" };
}

/** The dialog's choices of what each side rolls. */
export const opposedFields = (state: D6State, manoeuvre: OpposedManoeuvre, { by, at }: Partial<OpposedIntent>) => [
  sideField(state, manoeuvre, "using", by),
  sideField(state, manoeuvre, "against", at),
];

function allowedSkill(play: D6Play, who: Id, allowed: readonly [string, ...string[]], skill = allowed[0]) {
  const character = play.get(who);
  const ability = abilityOf(character, skill);
  if (ability && !allowed.includes(ability.key)) {
    const list = allowed.flatMap((each) => abilityOf(character, each)?.name ?? []);
    play.forbid("d6.grappling.refused.wrongSkill", { who: { who }, skill: ability.name, allowed: { list } });
  }
  return skill;
}

/** Grappling: plans both rolls. */
export function planOpposed(play: D6Play, manoeuvre: OpposedManoeuvre, intent: OpposedIntent) {
  const { by, at, cojones } = intent;
  const attackAction = planManoeuvre(play, intent);
  const { using, against } = OPPOSED_SKILLS[manoeuvre];
  const own = allowedSkill(play, by, using, intent.using);
  const other = allowedSkill(play, at, against, intent.against);
  const roll = planRoll(play, { who: by, key: "attack", skill: own, cojones, modifiers: attackAction.modifiers });
  const resistance = planOpposition(play, at, other);
  const rolls = resistance ? [roll, resistance.usual] : [roll];
  return { numbers: [...rolls, ...attackAction.numbers], rolls, attackAction, roll, resistance };
}

export type OpposedPlan = ReturnType<typeof planOpposed>;

/** Rolls an opposed manoeuvre. Returns the margin of a success, or 0. */
export function rollOpposed(play: D6Play, intent: OpposedIntent, plan: OpposedPlan, bestMargin?: number): number {
  noteIgnoredOptions(play, intent);
  return rollAgainstEachOther(play, intent, plan, bestMargin);
}
