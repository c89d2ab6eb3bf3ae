import * as v from "valibot";
import type { DialogField } from "../../core/action";
import { text } from "../../core/intent";
import type { Id } from "../../core/state";
import { i18n } from "../../core/text";
import type { D6Play, D6State } from "../game";
import { choseCojones, planRoll, type RollSpec } from "../rolling/pool";
import { abilityOf } from "../skills";
import { canAct } from "../wounds";
import { manoeuvring, planManoeuvre } from "./manoeuvre";

/** What each side of an opposed manoeuvre rolls: the first, or another if the GM lets them. */
const CONTESTS = {
  knockDown: { using: ["strength", "brawling", "melee"], against: ["agility", "brawling", "acrobatics"] },
  disarm: { using: ["strength", "brawling", "melee"], against: ["agility", "strength"] },
  pin: { using: ["strength"], against: ["strength", "contortion"] },
  throw: { using: ["strength", "brawling"], against: ["agility", "strength", "brawling"] },
  escape: { using: ["strength", "agility", "contortion", "brawling"], against: ["strength", "brawling"] },
} as const;
type Opposed = keyof typeof CONTESTS;

/** The fields of the opposed manoeuvres. */
export const contesting = v.strictObject({
  ...manoeuvring.entries,
  using: v.optional(text),
  against: v.optional(text),
});
export type Contesting = v.InferOutput<typeof contesting>;

function sideField(state: D6State, manoeuvre: Opposed, name: "using" | "against", who?: Id): DialogField | undefined {
  const character = who === undefined ? undefined : state.find(who);
  const skills = CONTESTS[manoeuvre][name];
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

export const contestFields = (state: D6State, manoeuvre: Opposed, { by, at }: Partial<Contesting>) => [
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
  return { skill, name: ability?.name ?? { text: skill } };
}

/** Grappling: whoever resists can't decline the roll, and the unconscious and the incapacitated make none. */
export function planContest(play: D6Play, manoeuvre: Opposed, intent: Contesting) {
  const { by, at, cojones } = intent;
  const assault = planManoeuvre(play, intent);
  const { using, against } = CONTESTS[manoeuvre];
  const own = allowedSkill(play, by, using, intent.using);
  const { skill, name } = allowedSkill(play, at, against, intent.against);
  const roll = planRoll(play, { who: by, key: "attack", skill: own.skill, cojones, modifiers: assault.modifiers });
  const title = i18n("d6.grappling.roll.oppose", { skill: name });
  const spec: RollSpec = { who: at, key: "oppose", skill, title, compelled: true, defending: true };
  // A pool is kept, so while Cojones may yet double the one that is rolled, this goes under a key of its own.
  const key = choseCojones(play, spec) ? spec.key : "usual";
  const resistance = canAct(play, play.get(at)) ? { spec, usual: planRoll(play, { ...spec, key }) } : undefined;
  const rolls = resistance ? [roll, resistance.usual] : [roll];
  return { numbers: [...rolls, ...assault.numbers], rolls, assault, roll, resistance };
}

export type Contest = ReturnType<typeof planContest>;
