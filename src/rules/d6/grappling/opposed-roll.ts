import type { Knows, Odds } from "../../core/odds";
import { certain, chained, chanceThat, either } from "../../core/odds/distribution";
import { valueOf } from "../../core/sum";
import { i18n } from "../../core/text";
import type { D6Play } from "../game";
import { totalsOf } from "../odds";
import { scaled } from "../rolling/modifiers";
import { choseCojones, planRoll, type PlannedRoll } from "../rolling/pool";
import { openRoll } from "../rolling/roll";
import { test } from "../rolling/test";
import { diceOf } from "../rolling/wild-die";
import { term } from "../settings";
import type { Contest, Contesting } from "./contest";
import { RULING } from "./holding";
import { noteIgnored } from "./manoeuvre";
import { tell } from "./words";

const RESIST = { id: "resist", label: i18n("d6.grappling.option.resist"), icon: "dice" };
const WITH_COJONES = { id: "cojones", label: i18n("d6.grappling.option.resistWithCojones"), icon: "fire" };

function averageOf({ settings }: D6Play, { sum, onTotal }: PlannedRoll): number {
  const { count, sides, plus } = diceOf(sum.value);
  return valueOf(scaled([term(settings, "rolled", Math.ceil((count * (sides + 1)) / 2) + plus)], onTotal));
}

/** Cojones comes before the dice. So that most rolls need no click, only those who would probably lose are asked. */
function planResisting(play: D6Play, { spec, usual }: NonNullable<Contest["resistance"]>, total: number): PlannedRoll {
  const { who } = spec;
  const keyed = { who, key: "resisting" };
  const objection = play.get(who).cojones > 0 ? undefined : i18n("d6.refused.noCojones", { who: { who } });
  const asked = !choseCojones(play, spec) && averageOf(play, usual) < total && !play.withdraws(keyed, objection);
  const prompt = i18n("d6.grappling.ask.resist", { who: { who }, total, dice: { code: usual.sum.value } });
  const question = { ...keyed, topic: "resist", prompt, options: [RESIST, WITH_COJONES], fallback: RESIST.id };
  const option = asked ? play.ask(question) : play.chosen(keyed);
  return planRoll(play, { ...spec, cojones: option === WITH_COJONES.id });
}

/**
 * Rolling: both sides throw, and then whoever is behind may spend points, and the other in answer. A tie goes to the
 * side that resists. Returns the margin of a success, or 0. `bestMargin` is worth points even to one who is ahead.
 */
export function rollOpposed(play: D6Play, intent: Contesting, { roll, resistance }: Contest, bestMargin = 1): number {
  const { by, at } = intent;
  const { settings, trace } = play;
  noteIgnored(play, intent);
  const attack = openRoll(play, roll);
  const defence = resistance && openRoll(play, planResisting(play, resistance, attack.line.total.value));
  if (!defence) tell(play, "noResistance", intent, { tone: "plain", source: RULING });
  // The card joins a test to the roll just above it.
  trace.push(...trace.splice(trace.indexOf(attack.line), 1));

  const toBeat = () =>
    play.total({ who: by, key: "opposed" }, [
      defence ? term(settings, "resistance", defence.line.total.value) : term(settings, "noResistance", 0),
      term(settings, "tieResists", 1),
    ]);
  const margin = () => Math.max(0, attack.line.total.value - toBeat().value + 1);
  const turns = [
    () => attack.close(toBeat().value + (margin() ? bestMargin - 1 : 0)),
    () => defence?.close(margin() ? attack.line.total.value : undefined),
  ];
  for (const turn of margin() ? turns.toReversed() : turns) turn();

  const title = i18n("d6.grappling.roll.toBeat", { who: { who: at } });
  test(play, "check", attack.line.total.value, { who: by, key: "opposed", title, sum: toBeat() });
  return margin();
}

/** The odds of winning an opposed roll, if the viewer may know what the other side rolls. A tie loses. */
export function opposedOdds(play: D6Play, { roll, resistance }: Contest, knows: Knows): Odds[] {
  if (resistance && !knows(resistance.usual.who)) return [];
  const against = resistance ? totalsOf(play, resistance.usual) : certain(0);
  const wins = chained(totalsOf(play, roll), (total) => either(chanceThat(against, (other) => total > other)));
  return [{ who: roll.who, key: "opposed", title: i18n("odds.succeed"), chance: wins.get(true) ?? 0 }];
}
