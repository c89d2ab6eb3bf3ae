import type { CdgMark } from "../../../rules/cdg/character";
import { NOBODY, WINNER_KEY } from "../../../rules/cdg/contests/contest-rules";
import { moodOf } from "../../../rules/cdg/morale/events";
import { totalOf } from "../../../rules/dice/dice";
import type { Change } from "../../../rules/engine/changes";
import { type Line, outcomeOf } from "../../../rules/engine/trace";
import type { Facts } from "../adapter";

/** The winner of this step. */
export function contestFacts(trace: readonly Line[]): Facts {
  const verdict = trace.find((line) => line.type === "note" && line.verdict?.key === WINNER_KEY);
  return verdict ? { winner: verdict.who ?? NOBODY } : {};
}

const isDemoralising = (mark: CdgMark) => mark.kind === "due" && moodOf(mark.event) === "demoralising";

/** Those for whom this step proposed a morale check after a demoralising event. */
export function dueFacts(changes: readonly Change[]): Facts {
  const proposed = changes.flatMap((each) =>
    each.op === "mark" && isDemoralising(each.mark as CdgMark) ? each.who : [],
  );
  return { proposed: [...new Set(proposed)].sort() };
}

/** What an attack's card says of each target. */
export function targetFacts(trace: readonly Line[]): Facts {
  const roll = trace.find((line) => line.type === "roll" && line.key === "attack");
  if (roll?.type !== "roll") return {};
  const check = trace[trace.indexOf(roll) + 1];
  const facts: Facts = {};
  const add = (who: string, result: number, grade: string, hits: number) =>
    Object.assign(facts, {
      [`${who}.modifier`]: result - totalOf(roll.dice, roll.shown),
      [`${who}.grade`]: grade,
      [`${who}.hits`]: hits,
    });
  for (const line of trace) {
    if (line.type === "test" && line.key === "shot" && line.result) {
      add(line.who, line.result.value, outcomeOf(line), Number(line.tone === "good"));
    } else if (line.type === "note" && line.text.key === "cdg.note.hits" && line.who && check?.type === "test") {
      add(line.who, roll.total.value, outcomeOf(check), Number(line.text.params?.hits));
    }
  }
  return facts;
}
