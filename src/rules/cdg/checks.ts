import type { PlannedNumber } from "../core/action";
import type { Keyed } from "../core/answers";
import type { Id } from "../core/state";
import type { Sum, Terms } from "../core/sum";
import { i18n, type DisplayText } from "../core/text";
import { conditionTerms } from "./condition";
import { noticeFumble } from "./due/noticing";
import type { CdgPlay } from "./game";
import { gradeOf, succeeds, type Grade, type Reckoning } from "./grades";
import { rollDie } from "./rolls";
import { sourceOf, term } from "./settings";
import { abilityOf } from "./skills";

/** A check whose numbers are known, still without its die. */
export interface Check extends Keyed {
  title: DisplayText;
  score: Sum;
  modifier: Sum;
}

interface Checked extends Reckoning {
  grade: Grade;
}

/** The score has a key of its own, so that the GM can override it apart from the roll. */
export const scoreKey = (key: string) => `${key}.score`;

/** A check with only the modifiers given, whatever the character's condition: of morale, or against a KO. */
export function planBareCheck(
  play: CdgPlay,
  { who, key }: Keyed,
  title: DisplayText,
  score: Terms,
  modifiers: Terms = [],
): Check {
  return {
    who,
    key,
    title,
    score: play.sum({ who, key: scoreKey(key) }, score),
    modifier: play.pool({ who, key }, "number", modifiers),
  };
}

/** Checks: of a characteristic or skill, with the situation's modifiers and those of the character's condition. */
export function planCheck(play: CdgPlay, keyed: Keyed, skill: string, situation: Terms): Check {
  const character = play.get(keyed.who);
  const { name, score } = abilityOf(character, skill);
  const modifiers = [...situation, ...conditionTerms(play, character)];
  return planBareCheck(play, keyed, name, [term(play.settings, "score", score, name)], modifiers);
}

export const scoreFigure = ({ who, key, title, score }: Check): PlannedNumber => ({
  who,
  key: scoreKey(key),
  title,
  sum: score,
});

export const modifierFigure = ({ who, key, modifier }: Check): PlannedNumber => ({
  who,
  key,
  title: i18n("cdg.check.modifier"),
  sum: modifier,
});

/** Checks: the modifiers are added to the die, and the score or less succeeds. `welcome` says which grades read well. */
export function makeCheck(play: CdgPlay, check: Check, welcome = succeeds): Checked {
  const { who, key, title, score, modifier } = check;
  const reckoning = { ...rollDie(play, check, play.settings.checkDie, modifier.terms), score: score.value };
  const grade = gradeOf(play.settings, reckoning);
  const [outcome, good] = [i18n(`cdg.grade.${grade}`), welcome(grade)];
  play.trace.push({
    type: "test",
    who,
    key: scoreKey(key),
    title,
    against: score,
    outcome,
    tone: good ? "good" : "bad",
  });
  return { ...reckoning, grade };
}

/** Grades: most of what a fumble does is left to the GM's telling. */
export function noteFumble(play: CdgPlay, who: Id): void {
  play.note(i18n("cdg.note.fumble", { who: { who } }), { who, source: sourceOf("fumbleAbove") });
  noticeFumble(play, who);
}
