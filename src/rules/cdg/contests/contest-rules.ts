import type { Terms } from "../../dice/sum";
import type { PlannedNumber } from "../../engine/action";
import { impossible } from "../../engine/refusal";
import { OPEN } from "../../engine/trace";
import type { RuleSource } from "../../state/settings";
import type { Id } from "../../state/state";
import { i18n } from "../../state/text";
import { applyFumble, type Check, planCheck, plannedModifier, plannedScore, rollCheck } from "../checks";
import { difficultyTerms } from "../checks/difficulty";
import { type Grade, succeeds } from "../checks/grades";
import type { CdgPlay } from "../define";
import { ruleSourceOf } from "../settings";
import { requireAbleToAct, requireConscious } from "../turns/acting";

/** The key of the verdict that names the winner. */
export const WINNER_KEY = "winner";
/** The verdict when there is no winner. */
export const NOBODY = "nobody";

interface Contender {
  who: Id;
  skill: string;
  situation?: Terms;
  /** It takes the handling of their vehicle, whatever the skill. */
  driving?: boolean;
}

/** The intent's fields that all contests share. */
interface ContestOptions {
  by?: Id;
  modifier?: readonly (number | null)[];
  spend?: boolean;
}

/** A rolled check. Its margin is the score minus the result. */
interface Attempt {
  who: Id;
  score: number;
  margin: number;
  grade: Grade;
}

export const costOf = ({ spend }: ContestOptions) => (spend ? "action" : "free");

/** Contests: whoever starts one must be able to act. The others need only be conscious, so the shaken still roll. */
export function planContest(play: CdgPlay, intent: ContestOptions, contenders: readonly Contender[]) {
  const { by, modifier = [] } = intent;
  if (new Set(contenders.map(({ who }) => who)).size < contenders.length) impossible("cdg.contests.refused.oneself");
  const checks = contenders.map(({ who, skill, situation = [], driving }, index) => {
    const own = difficultyTerms(play, { modifier: modifier[index] ?? 0 });
    return planCheck(play, { who, key: "check" }, skill, [...situation, ...own], { driving });
  });
  for (const { who } of contenders) {
    if (who === by) requireAbleToAct(play, who, costOf(intent));
    else requireConscious(play, who);
  }
  return { checks, numbers: checks.flatMap(plannedNumbersOf) };
}

function plannedNumbersOf(check: Check): PlannedNumber[] {
  const who = { who: check.who };
  const score = { ...plannedScore(check), title: i18n("cdg.contests.scoreOf", { who, skill: check.title }) };
  const modifier = { ...plannedModifier(check), title: i18n("cdg.contests.modifierOf", { of: who }) };
  return check.modifier.terms.length ? [score, modifier] : [score];
}

/** Rolls a check and gives its margin, noting any fumble. */
export function rollMargin(play: CdgPlay, check: Check): Attempt {
  const { score, result, grade } = rollCheck(play, check);
  if (grade === "fumble") applyFumble(play, check.who);
  return { who: check.who, score, margin: score - result, grade };
}

type MarginAndScore = Pick<Attempt, "margin" | "score">;

/** Sorts the larger margin first, and then the higher score. */
export const compareMargins = (a: MarginAndScore, b: MarginAndScore) => b.margin - a.margin || b.score - a.score;

/** Contests: the largest margin among the successes, then the higher score, then nobody. */
function findWinner([best, next]: readonly Attempt[]): { winner?: Id; why: string; source: RuleSource } {
  if (!best || !succeeds(best.grade)) return { why: "allFail", source: ruleSourceOf("allFail") };
  if (next?.margin !== best.margin) return { winner: best.who, why: "margin", source: ruleSourceOf("largestMargin") };
  const source = ruleSourceOf("tiedMargin");
  return next.score === best.score ? { why: "tie", source } : { winner: best.who, why: "score", source };
}

/** Puts the winner on the card, where the GM may name another. */
export function declareWinner(
  play: CdgPlay,
  among: readonly Id[],
  found: ReturnType<typeof findWinner>,
): Id | undefined {
  const options = [
    ...among.map((who, index) => ({ id: String(index), label: i18n("cdg.contests.result.ruled", { who: { who } }) })),
    { id: NOBODY, label: i18n("cdg.contests.result.nobody") },
  ];
  const computed = found.winner ? String(among.indexOf(found.winner)) : NOBODY;
  const { value, note } = play.verdict({ who: among[0] ?? "", key: WINNER_KEY }, computed, options);
  const who = among[Number(value)];
  const why = value === computed ? found.why : who ? "ruled" : NOBODY;
  const text = i18n(`cdg.contests.result.${why}`, who ? { who: { who } } : undefined);
  play.note(text, { ...(who ? { who } : OPEN), tone: who ? "good" : "bad", source: found.source, ...note });
  return who;
}

/** Rolls every check, and notes the winner and everyone's margin. */
export function runContest(play: CdgPlay, checks: readonly Check[]) {
  const attempts = play.each(checks, (check) => rollMargin(play, check));
  const ranked = attempts.toSorted(compareMargins);
  const among = attempts.map(({ who }) => who);
  const winner = declareWinner(play, among, findWinner(ranked));
  const list = ranked.map(({ who, margin }) =>
    i18n(margin > 0 ? "cdg.check.levelPlus" : "cdg.check.level", { level: { who }, value: margin }),
  );
  play.note(i18n("cdg.contests.margins", { order: { list } }), OPEN);
  return { winner, attempts };
}
