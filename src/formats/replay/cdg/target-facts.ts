import { totalOf } from "../../../rules/dice/dice";
import { outcomeOf, type Line } from "../../../rules/engine/trace";
import type { Facts } from "../adapter";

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
