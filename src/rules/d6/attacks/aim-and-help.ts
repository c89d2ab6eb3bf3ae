import { marksOf, type Id } from "../../state/state";
import type { Terms } from "../../dice/sum";
import { i18n } from "../../state/text";
import { isLive } from "../../shared/time/time";
import type { D6Character } from "../character";
import type { D6Play, D6State } from "../define";
import { term } from "../settings";
import { liveMarks } from "../conditions/marking";

/** Aim: the target and the dice so far. Each action is a mark. */
export function aimOf({ settings }: D6State, character: D6Character): { at: Id; dice: number } | undefined {
  const marks = marksOf(character, "aim");
  const at = marks.at(-1)?.at;
  if (at === undefined) return undefined;
  return { at, dice: Math.min(settings.mostAim, settings.aim * marks.filter((mark) => mark.at === at).length) };
}

/** Aim: its dice, if the character is aiming at one of these targets. */
export function aimTerm(state: D6State, character: D6Character, targets: readonly Id[]) {
  const aim = aimOf(state, character);
  return !!aim && targets.includes(aim.at) && term(state.settings, "aim", aim.dice);
}

const isFor = (targets: readonly Id[], { at }: { at?: Id }) => at === undefined || targets.includes(at);

/** Coordinated attack: each helper's dice, or hindrance, unless they named another defender. */
export const helpTerms = (state: D6State, character: D6Character, targets: readonly Id[]): Terms =>
  liveMarks(state, character, "help")
    .filter((mark) => mark.dice && isFor(targets, mark))
    .map(({ dice, from }) => {
      const setting = dice < 0 ? "hindrance" : "help";
      return term(state.settings, setting, dice, i18n(`d6.from.${setting}`, { who: { who: from } }));
    });

/** Removes the help that this attack uses, and any that has run out. */
export const spendHelp = (play: D6Play, who: Id, targets: readonly Id[]) =>
  play.unmarkAll(who, (mark) => mark.kind === "help" && (!isLive(play, mark) || isFor(targets, mark)));

/** Aim: it is lost to anything but more aiming at the same target. */
export function loseAim(play: D6Play, who: Id, unlessAt?: Id): void {
  play.unmarkAll(who, (mark) => mark.kind === "aim" && mark.at !== unlessAt);
}
