import type { Id } from "../core/state";
import type { Sum } from "../core/sum";
import { say } from "../core/words";
import { makeCheck, planBareCheck, type Check } from "./checks";
import { endCollapse, riskCollapse } from "./collapse";
import { roundsOf, startEffect } from "./effects";
import { moodOf, type MoraleEvent } from "./events";
import { sourceOf } from "./figures";
import type { CdgPlay } from "./game";
import { succeeds } from "./grades";
import { withinBounds } from "./morale";
import { rollDie } from "./rolls";

interface MoraleCheck extends Check {
  /** The morale that a gain or loss moves, whatever score the GM has the check made against. */
  morale: number;
}

const FAILURES = {
  demoralising: { change: "loss", sign: -1, bound: "leastMorale", effect: "shaken", tone: "bad" },
  heartening: { change: "gain", sign: 1, bound: "mostMorale", effect: "heartened", tone: "good" },
} as const;

export const planMoraleCheck = (play: CdgPlay, who: Id, morale: Sum): MoraleCheck => ({
  ...planBareCheck(play, { who, key: "morale" }, say("cdg.gauge.morale"), morale.terms),
  morale: morale.value,
});

/** Morale: only a failure changes anything. It is a loss after a demoralising event, and a gain after a heartening one. */
export function makeMoraleCheck(play: CdgPlay, check: MoraleCheck, { event, label }: MoraleEvent): void {
  const { who, morale } = check;
  const { change, sign, bound, effect, tone } = FAILURES[moodOf(event)];
  const { grade } = makeCheck(play, check, (each) => succeeds(each) === (change === "loss"));
  if (succeeds(grade)) return;

  const title = say(`cdg.roll.${change}`);
  const rolled = Math.max(0, rollDie(play, { who, key: "amount", title }, play.settings[`${change}Die`]).result);
  const size = Math.abs(withinBounds(play.settings, morale + sign * rolled) - morale);
  if (size) play.mark(who, { kind: "morale", amount: sign * size, event, ...(label && { label }), time: play.time });
  startEffect(play, who, effect);

  const count = roundsOf(play, effect);
  const rounds = count === 1 ? say("cdg.rounds.one") : say("cdg.rounds.many", { rounds: count });
  const params = { who: { who }, amount: size, rounds, modifier: play.settings.heartened };
  play.note(say(`cdg.note.${change}`, params), { who, tone, source: sourceOf(`${change}Die`) });
  if (size < rolled) {
    const text = say("cdg.note.dropped", { amount: rolled - size, bound: play.settings[bound] });
    play.note(text, { who, source: sourceOf(bound) });
  }
  if (change === "loss") riskCollapse(play, who, size);
  else endCollapse(play, who);
}
