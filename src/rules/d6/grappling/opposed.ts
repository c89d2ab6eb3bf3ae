import * as v from "valibot";
import type { DialogField } from "../../core/action";
import { text } from "../../core/intent";
import type { MayReadSheet, Odds } from "../../core/odds";
import { booleanDistribution, certain, chained, chanceThat } from "../../core/odds/distribution";
import type { Id } from "../../core/state";
import { valueOf } from "../../core/sum";
import { i18n } from "../../core/text";
import { canAct } from "../conditions/wounds";
import type { D6Play, D6State } from "../game";
import { totalsOf } from "../odds";
import { resolveTest } from "../rolling/difficulty";
import { applyScalings } from "../rolling/modifiers";
import { hasCojonesAnswer, planRoll, type PlannedRoll, type RollSpec } from "../rolling/pool";
import { startRoll } from "../rolling/roll";
import { diceOf } from "../rolling/wild-die";
import { term } from "../settings";
import { abilityOf } from "../skills";
import { manoeuvreSchema, noteIgnoredOptions, planManoeuvre } from "./manoeuvre";
import { GRAPPLING_RULING, noteOutcome } from "./text";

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
  return { skill, name: ability?.name ?? { text: skill } };
}

/** Grappling: plans both rolls. The victim can't decline theirs, and makes none if unconscious or incapacitated. */
export function planOpposed(play: D6Play, manoeuvre: OpposedManoeuvre, intent: OpposedIntent) {
  const { by, at, cojones } = intent;
  const attackAction = planManoeuvre(play, intent);
  const { using, against } = OPPOSED_SKILLS[manoeuvre];
  const own = allowedSkill(play, by, using, intent.using);
  const { skill, name } = allowedSkill(play, at, against, intent.against);
  const roll = planRoll(play, { who: by, key: "attack", skill: own.skill, cojones, modifiers: attackAction.modifiers });
  const title = i18n("d6.grappling.roll.oppose", { skill: name });
  const spec: RollSpec = { who: at, key: "oppose", skill, title, mandatory: true, defending: true };
  // A pool is fixed once it is planned. The victim may still choose Cojones, so this preview has a key of its own.
  const key = hasCojonesAnswer(play, spec) ? spec.key : "usual";
  const resistance = canAct(play, play.get(at)) ? { spec, usual: planRoll(play, { ...spec, key }) } : undefined;
  const rolls = resistance ? [roll, resistance.usual] : [roll];
  return { numbers: [...rolls, ...attackAction.numbers], rolls, attackAction, roll, resistance };
}

export type OpposedPlan = ReturnType<typeof planOpposed>;

const RESIST = { id: "resist", label: i18n("d6.grappling.option.resist"), icon: "dice" };
const WITH_COJONES = { id: "cojones", label: i18n("d6.grappling.option.resistWithCojones"), icon: "fire" };

function averageOf({ settings }: D6Play, { sum, onTotal }: PlannedRoll): number {
  const { count, sides, plus } = diceOf(sum.value);
  return valueOf(applyScalings([term(settings, "rolled", Math.ceil((count * (sides + 1)) / 2) + plus)], onTotal));
}

/** Cojones comes before the dice. So that most rolls need no click, only those who would probably lose are asked. */
function planResisting(
  play: D6Play,
  { spec, usual }: NonNullable<OpposedPlan["resistance"]>,
  total: number,
): PlannedRoll {
  const { who } = spec;
  const keyed = { who, key: "resisting" };
  const objection = play.get(who).cojones > 0 ? undefined : i18n("d6.refused.noCojones", { who: { who } });
  const asked = !hasCojonesAnswer(play, spec) && averageOf(play, usual) < total && !play.withdraws(keyed, objection);
  const prompt = i18n("d6.grappling.ask.resist", { who: { who }, total, dice: { code: usual.sum.value } });
  const question = { ...keyed, topic: "resist", prompt, options: [RESIST, WITH_COJONES], fallback: RESIST.id };
  const option = asked ? play.ask(question) : play.chosen(keyed);
  return planRoll(play, { ...spec, cojones: option === WITH_COJONES.id });
}

/**
 * Rolling: both sides roll, and then whoever is behind may spend points, and the other in answer. A tie goes to the
 * side that resists. Returns the margin of a success, or 0. `bestMargin` is worth points even to one who is ahead.
 */
export function rollOpposed(
  play: D6Play,
  intent: OpposedIntent,
  { roll, resistance }: OpposedPlan,
  bestMargin = 1,
): number {
  const { by, at } = intent;
  const { settings, trace } = play;
  noteIgnoredOptions(play, intent);
  const attack = startRoll(play, roll);
  const defence = resistance && startRoll(play, planResisting(play, resistance, attack.line.total.value));
  if (!defence) noteOutcome(play, "noResistance", intent, { tone: "plain", source: GRAPPLING_RULING });
  // The card joins a test to the roll just above it.
  trace.push(...trace.splice(trace.indexOf(attack.line), 1));

  const toBeat = () =>
    play.total({ who: by, key: "opposed" }, [
      defence ? term(settings, "resistance", defence.line.total.value) : term(settings, "noResistance", 0),
      term(settings, "tieResists", 1),
    ]);
  const margin = () => Math.max(0, attack.line.total.value - toBeat().value + 1);
  const pointSteps = [
    () => attack.finish(toBeat().value + (margin() ? bestMargin - 1 : 0)),
    () => defence?.finish(margin() ? attack.line.total.value : undefined),
  ];
  for (const step of margin() ? pointSteps.toReversed() : pointSteps) step();

  const title = i18n("d6.grappling.roll.toBeat", { who: { who: at } });
  resolveTest(play, "check", attack.line.total.value, { who: by, key: "opposed", title, sum: toBeat() });
  return margin();
}

/** The odds of winning an opposed roll, if the viewer may know what the other side rolls. A tie loses. */
export function opposedOdds(play: D6Play, { roll, resistance }: OpposedPlan, knows: MayReadSheet): Odds[] {
  if (resistance && !knows(resistance.usual.who)) return [];
  const against = resistance ? totalsOf(play, resistance.usual) : certain(0);
  const wins = chained(totalsOf(play, roll), (total) =>
    booleanDistribution(chanceThat(against, (other) => total > other)),
  );
  return [{ who: roll.who, key: "opposed", title: i18n("odds.succeed"), chance: wins.get(true) ?? 0 }];
}
