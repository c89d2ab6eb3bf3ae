import type { MayReadSheet, Odds } from "../../dice/odds";
import { booleanDistribution, certain, chained, chanceThat } from "../../dice/odds/distribution";
import { applyScalings, valueOf } from "../../dice/sum";
import type { Id } from "../../state/state";
import { i18n, secretWord } from "../../state/text";
import { abilityOf } from "../character/skills";
import type { D6Play } from "../define";
import { totalsOf } from "../odds";
import { SETTINGS, term } from "../settings";
import { canAct } from "../wounds/wounds";
import { resolveTest } from "./difficulty";
import { spareOf } from "./points";
import { hasCojonesAnswer, type PlannedRoll, planRoll, type RollSpec } from "./pool";
import { startRoll } from "./roll";
import { diceOf } from "./wild-die";

/** The roll of the side that resists. `usual` is its pool with no Cojones chosen. */
interface Resistance {
  spec: RollSpec;
  usual: PlannedRoll;
}

interface OpposedRolls {
  roll: PlannedRoll;
  resistance?: Resistance;
}

/** Plans the roll of the side that resists, who can't decline it, and makes none if unconscious or incapacitated. */
export function planOpposition(play: D6Play, who: Id, skill: string): Resistance | undefined {
  const character = play.get(who);
  const title = i18n("d6.grappling.roll.oppose", { skill: abilityOf(character, skill)?.name ?? { text: skill } });
  const spec: RollSpec = { who, key: "oppose", skill, title, mandatory: true, defending: true };
  // A pool is fixed once it is planned. They may still choose Cojones, so this preview has a key of its own.
  const key = hasCojonesAnswer(play, spec) ? spec.key : "usual";
  return canAct(play, character) ? { spec, usual: planRoll(play, { ...spec, key }) } : undefined;
}

const RESIST = { id: "resist", label: i18n("d6.grappling.option.resist"), icon: "dice" };
const WITH_COJONES = { id: "cojones", label: i18n("d6.grappling.option.resistWithCojones"), icon: "fire" };

function averageOf({ settings }: D6Play, { sum, onTotal }: PlannedRoll): number {
  const { count, sides, plus } = diceOf(sum.value);
  return valueOf(applyScalings([term(settings, "rolled", Math.ceil((count * (sides + 1)) / 2) + plus)], onTotal));
}

/** Cojones comes before the dice. So that most rolls need no click, only those who would probably lose are asked. */
function planResisting(play: D6Play, { spec, usual }: Resistance, total: number): PlannedRoll {
  const { who } = spec;
  const keyed = { who, key: "resisting" };
  const objection = spareOf(play, who, "cojones") ? undefined : i18n("d6.refused.noCojones", { who: { who } });
  const mayAsk = !hasCojonesAnswer(play, spec) && !play.chosen(keyed) && averageOf(play, usual) < total;
  const asked = mayAsk && !play.withdraws(keyed, objection, play.get(who).cojones > 0);
  const prompt = i18n("d6.grappling.ask.resist", {
    who: { who },
    total: secretWord("total", who, total),
    dice: { code: usual.sum.value },
  });
  const question = { ...keyed, topic: "resist", prompt, options: [RESIST, WITH_COJONES], fallback: RESIST.id };
  const option = asked ? play.ask(question) : play.chosen(keyed);
  return planRoll(play, { ...spec, cojones: option === WITH_COJONES.id });
}

/**
 * Rolling: both sides roll, and then whoever is behind may spend points, and the other in answer. A tie goes to the
 * side that resists. Returns the margin of a success, or 0. `bestMargin` is worth points even to one who is ahead.
 */
export function rollAgainstEachOther(
  play: D6Play,
  intent: { by: Id; at: Id },
  { roll, resistance }: OpposedRolls,
  bestMargin = 1,
): number {
  const { by, at } = intent;
  const { settings, trace } = play;
  const attack = startRoll(play, roll);
  const defence = resistance && startRoll(play, planResisting(play, resistance, attack.line.total.value));
  if (!defence)
    play.note(i18n("d6.grappling.note.noResistance", { by: { who: by }, at: { who: at } }), {
      who: at,
      source: SETTINGS.noResistance,
    });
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
export function opposedOdds(play: D6Play, { roll, resistance }: OpposedRolls, knows: MayReadSheet): Odds[] {
  if (resistance && !knows(resistance.usual.who)) return [];
  const against = resistance ? totalsOf(play, resistance.usual) : certain(0);
  const wins = chained(totalsOf(play, roll), (total) =>
    booleanDistribution(chanceThat(against, (other) => total > other)),
  );
  return [{ who: roll.who, key: "opposed", title: i18n("odds.succeed"), chance: wins.get(true) ?? 0 }];
}
