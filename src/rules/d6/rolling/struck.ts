import { plainDice } from "../../dice/dice";
import { sumOf, type Term } from "../../dice/sum";
import { i18n } from "../../state/text";
import type { RollLine } from "../../engine/trace";
import type { D6Play } from "../define";
import { term } from "../settings";

type Thrown = Omit<RollLine, "total">;

/** Rolls dice that a pool has gained or lost since it was thrown. */
function rollDifference(play: D6Play, { who, key, by }: Thrown, count: number): number {
  const roll = { who, key: `${key}.struck${count}`, by, title: i18n("d6.term.struck"), dice: plainDice(count, 6) };
  const { rolled, line } = play.roll(roll);
  play.trace.push({ ...line, total: sumOf("number", [term(play.settings, "rolled", rolled)]) });
  return rolled;
}

/**
 * Modifiers: striking one out after the roll takes away the last dice thrown, or rolls those that were missing. Gives
 * what that does to the total, and the faces that still count.
 */
export function afterStrike(play: D6Play, thrown: Thrown, due: Thrown["dice"]): { change: Term; faces: number[] } {
  const faces = typeof thrown.shown === "number" ? [] : [...thrown.shown];
  const gained = due.count - thrown.dice.count;
  let amount = due.plus - thrown.dice.plus;
  if (gained < 0 && faces.length) amount -= faces.splice(gained).reduce((total, face) => total + face);
  else if (gained) amount += Math.sign(gained) * rollDifference(play, thrown, Math.abs(gained));
  return { change: term(play.settings, "struck", amount), faces };
}
