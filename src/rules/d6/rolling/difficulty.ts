import type { PlannedNumber } from "../../engine/action";
import type { Keyed } from "../../engine/answers";
import type { Id } from "../../state/state";
import type { Terms } from "../../dice/sum";
import { type DisplayText, i18n } from "../../state/text";
import type { D6Play } from "../define";
import { term } from "../settings";
import { DIFFICULTIES } from "../settings/campaign";

/** What each kind of test is called when it succeeds and when it fails. */
const OUTCOMES = {
  check: ["success", "failure"],
  attack: ["hit", "miss"],
  stamina: ["endured", "succumbed"],
  reflex: ["dodged", "notDodged"],
  throw: ["onTarget", "offTarget"],
} as const;

/** Rolling: adds up a difficulty, which is never below the least. */
export function planDifficulty(play: D6Play, { who, key }: Keyed, title: DisplayText, terms: Terms): PlannedNumber {
  return { who, key, title, sum: play.sum({ who, key }, terms, { floor: term(play.settings, "leastDifficulty") }) };
}

/** Rolling: a total that reaches the difficulty succeeds. Puts the outcome on the card, and returns true if it did. */
export function resolveTest(
  play: D6Play,
  kind: keyof typeof OUTCOMES,
  total: number,
  difficulty: PlannedNumber,
): boolean {
  const { who, key, title, sum: against } = difficulty;
  const passed = total >= against.value;
  const outcome = i18n(`d6.outcome.${OUTCOMES[kind][passed ? 0 : 1]}`);
  play.trace.push({ type: "test", who, key, title, against, outcome, tone: passed ? "good" : "bad" });
  return passed;
}

/** A difficulty that somebody has set, under its name if it has one. */
export function planSetDifficulty(play: D6Play, who: Id, value: number): PlannedNumber {
  const name = DIFFICULTIES.find((each) => play.settings[each] === value);
  const terms = [term(play.settings, "difficulty", value, name && i18n(`d6.term.${name}`))];
  return planDifficulty(play, { who, key: "difficulty" }, i18n("d6.term.difficulty"), terms);
}
