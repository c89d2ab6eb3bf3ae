import type { Term } from "../../dice/sum";
import type { Keyed, Question } from "../../engine/answers";
import { impossible } from "../../engine/refusal";
import type { Id } from "../../state/state";
import { i18n, type I18nText, PIPS_IN_A_DIE } from "../../state/text";
import type { D6Play } from "../define";
import { term } from "../settings";
import type { PlannedRoll } from "./pool";
import { diceOf } from "./wild-die";

/** The key of the choice of how many points to spend on a roll. */
export const pointsKey = ({ who, key }: Keyed): Keyed => ({ who, key: `${key}.points` });

/** The key of the die that a point adds to a roll. `number` counts from 1. */
export const pointDieKey = ({ who, key }: Keyed, number: number): Keyed => ({ who, key: `${key}.point${number}` });

export const NONE = "0";

const upTo = (count: number) => Array.from({ length: count }, (_, index) => index + 1);

/** The points or Cojones that a character may spend on a question. */
export const spareOf = (play: D6Play, who: Id, field: "points" | "cojones") =>
  play.spare(who, field, play.get(who)[field]);

/** Rolling: points are limited for each roll, and never go with Cojones. */
export function requirePoints(play: D6Play, who: Id, count: number, roll: { cojones: boolean; spent: number }): void {
  const points = spareOf(play, who, "points");
  const most = play.settings.mostPoints;
  if (roll.cojones) play.forbid("d6.refused.pointsWithCojones");
  if (roll.spent + count > most) play.forbid("d6.refused.tooManyPoints", { most });
  if (count > points) play.lacks("d6.refused.tooFewPoints", { who: { who }, points });
}

/** Spends one point, for one more die that explodes. It is paid first, so that no later card takes it while the die waits. */
export function rollPointDie(play: D6Play, keyed: Keyed) {
  play.add({ who: keyed.who, field: "points" }, -1);
  return play.roll({ ...keyed, title: i18n("d6.term.point"), dice: diceOf(PIPS_IN_A_DIE) });
}

/** A question about points, as far as it differs from the usual one. */
type PointsQuestion = Pick<Question, "prompt"> & Partial<Pick<Question, "topic" | "options" | "skippedForNpcs">>;

/** Asks how many points go on a roll. The question about one that is `inForce` closes at the character's next action. */
export function askPoints(play: D6Play, roll: Keyed, { options = [], ...question }: PointsQuestion, inForce: boolean) {
  const [params, { points, cojones }] = [{ who: { who: roll.who } }, play.get(roll.who)];
  const has = points > 0 || (options.length > 0 && cojones > 0);
  const most = Math.min(play.settings.mostPoints, spareOf(play, roll.who, "points"));
  const closed = has && inForce && play.replayed?.hasActedSince(roll.who);
  const objection = closed ? "d6.withdrawn.actedAgain" : most + options.length < 1 && "d6.withdrawn.noPoints";
  const later = has && play.settings.mostPoints > 0;
  if (play.withdraws(pointsKey(roll), objection ? i18n(objection, params) : undefined, later)) return NONE;
  const counts = upTo(most).map((count) => ({
    id: String(count),
    label: i18n("d6.option.points", { count }),
    icon: "dice",
  }));
  const none = { id: NONE, label: i18n("d6.option.noPoints"), icon: "xmark" };
  const all = [...counts, ...options, none];
  return play.ask({ ...pointsKey(roll), topic: "points", ...question, options: all, fallback: NONE });
}

/** Rolling, step 4. Without a prompt nobody is asked, though points that were chosen beforehand still count. */
export function spendPoints(play: D6Play, roll: PlannedRoll, prompt: I18nText | undefined, inForce: boolean): Term[] {
  const ask = () => (prompt && !roll.cojones ? askPoints(play, roll, { prompt }, inForce) : NONE);
  return rollPoints(play, roll, play.chosen(pointsKey(roll)) ?? ask());
}

/** Withdraws a choice that was made, then not needed, and whose points another roll or a later card has spent since. */
export function isSpentSince(play: D6Play, key: Keyed, field: "points" | "cojones", count: number): boolean {
  const { who } = key;
  const had = (play.replayed ? play.before(who) : play.get(who))?.[field] ?? 0;
  const isSpent = count > spareOf(play, who, field) && count <= had && !play.wasAsking(key);
  return play.withdraws(key, isSpent ? i18n("note.optionLost", { who: { who } }) : undefined, true);
}

/** Pays for the points that were chosen, and rolls their dice. */
export function rollPoints(play: D6Play, roll: Keyed & { cojones: boolean }, option: string): Term[] {
  if (!/^\d{1,2}$/.test(option)) impossible("refused.notAnOption", { option: { text: option } });
  const count = Number(option);
  if (count && isSpentSince(play, pointsKey(roll), "points", count)) return [];
  if (count) requirePoints(play, roll.who, count, { cojones: roll.cojones, spent: 0 });
  return play.each(upTo(count), (number) =>
    term(play.settings, "point", rollPointDie(play, pointDieKey(roll, number)).rolled),
  );
}
