import type { Sum } from "../../dice/sum";
import type { PlannedNumber } from "../../engine/action";
import { ROLL_OPTION } from "../../shared/group-roll";
import type { Id } from "../../state/state";
import { i18n, secretOf } from "../../state/text";
import { type Check, planCheckAgainst, plannedScore, rollCheck } from "../checks";
import { rollDie, succeeds } from "../checks/grades";
import type { CdgPlay } from "../define";
import { ruleSourceOf } from "../settings";
import { clampMorale, gainsAndLosses } from ".";
import { checkForCollapse, endCollapse } from "./collapse";
import { effectRounds, startEffect } from "./effects";
import { moodOf, type MoraleEvent, nameOfEvent } from "./events";

interface MoraleCheck extends Check {
  /** Morale without the character's own gains and losses. The GM's override of the score doesn't change it. */
  base: number;
  /** Tells apart the rolls of somebody who checks twice on one card. */
  suffix: string;
}

/** What a failed check does after each mood of event. */
const FAILURES = {
  demoralising: { change: "loss", sign: -1, bound: "leastMorale", effect: "shaken", tone: "bad" },
  heartening: { change: "gain", sign: 1, bound: "mostMorale", effect: "heartened", tone: "good" },
} as const;

function netChange(play: CdgPlay, who: Id): number {
  const { gains, losses } = gainsAndLosses(play.get(who));
  return gains + losses;
}

export function planMoraleCheck(play: CdgPlay, who: Id, morale: Sum): MoraleCheck {
  const suffix = play.suffix({ who, key: "morale" });
  const check = planCheckAgainst(play, { who, key: `morale${suffix}` }, i18n("cdg.gauge.morale"), morale.terms);
  return { ...check, base: morale.value - netChange(play, who), suffix };
}

const titleOf = (who: Id) => i18n("cdg.morale.of", { who: { who } });

/** The title of a check on a card that has several events. */
function titleWithEvent({ who, suffix }: MoraleCheck, cause: MoraleEvent) {
  const params = { check: titleOf(who), event: nameOfEvent(cause) };
  return suffix ? i18n("cdg.morale.again", { ...params, count: Number(suffix) }) : i18n("cdg.morale.after", params);
}

/** The character's morale, as the dialog shows it. */
export const plannedMorale = (check: MoraleCheck): PlannedNumber => ({
  ...plannedScore(check),
  title: titleOf(check.who),
});

/** Morale: only a failure changes anything. It is a loss after a demoralising event, and a gain after a heartening one. */
function rollMoraleCheck(play: CdgPlay, check: MoraleCheck, { event, label }: MoraleEvent): void {
  const { who, base, suffix } = check;
  const morale = base + netChange(play, who);
  const { change, sign, bound, effect, tone } = FAILURES[moodOf(event)];
  const only = secretOf("gauge", who);
  const { grade } = play.secretly(only, () => rollCheck(play, check, (each) => succeeds(each) === (change === "loss")));
  if (succeeds(grade)) return;

  const title = i18n(`cdg.roll.${change}`);
  const rolled = Math.max(
    0,
    rollDie(play, { who, key: `amount${suffix}`, title }, play.settings[`${change}Die`]).result,
  );
  const size = Math.abs(clampMorale(play.settings, morale + sign * rolled) - morale);
  if (size) play.mark(who, { kind: "morale", amount: sign * size, event, ...(label && { label }), time: play.time });
  startEffect(play, who, effect);

  const count = effectRounds(play, effect);
  const rounds = count === 1 ? i18n("cdg.rounds.one") : i18n("cdg.rounds.many", { rounds: count });
  const params = { who: { who }, amount: size, rounds, modifier: play.settings.heartened };
  play.note(i18n(`cdg.note.${change}`, params), { who, tone, source: ruleSourceOf(`${change}Die`) });
  if (size < rolled) {
    const text = i18n("cdg.note.dropped", { amount: rolled - size, bound: play.settings[bound] });
    play.note(text, { who, source: ruleSourceOf(bound), only });
  }
  if (change === "loss") checkForCollapse(play, who, size);
  else endCollapse(play, who);
}

/** Asks everybody to roll at once, and rolls each check when it is answered. With `rollNpcs`, NPCs roll unasked. */
export function runMoraleChecks(
  play: CdgPlay,
  checks: readonly MoraleCheck[],
  cause: MoraleEvent & { rollNpcs?: boolean; oneOfSeveral?: boolean },
): void {
  play.each(checks, (check) => {
    const { who, key } = check;
    if (!cause.rollNpcs || play.get(who).pc) {
      play.ask({
        who,
        key,
        topic: "morale",
        prompt: cause.oneOfSeveral ? titleWithEvent(check, cause) : titleOf(who),
        options: [ROLL_OPTION],
        fallback: ROLL_OPTION.id,
      });
    }
    rollMoraleCheck(play, check, cause);
  });
}
