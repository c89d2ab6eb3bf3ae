import { marksOf, type Id } from "../../core/state";
import type { Terms } from "../../core/sum";
import { i18n } from "../../core/text";
import { isLive } from "../../core/time";
import type { D6Character } from "../character";
import { liveMarks } from "../clock";
import type { D6Play, D6State } from "../game";
import { term } from "../settings";

/** Aim: each action is a mark of its own, so that each can be undone alone. The newest names the target. */
export function aimOf({ settings }: D6State, character: D6Character): { at: Id; dice: number } | undefined {
  const marks = marksOf(character, "aim");
  const at = marks.at(-1)?.at;
  if (at === undefined) return undefined;
  return { at, dice: Math.min(settings.mostAim, settings.aim * marks.filter((mark) => mark.at === at).length) };
}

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
      const figure = dice < 0 ? "hindrance" : "help";
      return term(state.settings, figure, dice, i18n(`d6.from.${figure}`, { who: { who: from } }));
    });

/** Only what it uses is removed, and by no sweep, so that undoing this attack gives the dice back. */
export function useHelp(play: D6Play, who: Id, targets: readonly Id[]): void {
  for (const mark of marksOf(play.get(who), "help")) {
    if (!isLive(play, mark) || isFor(targets, mark)) play.unmark(who, mark.id, "help");
  }
}

/** Recorded by an exchange that keeps a character's aim at a target. */
export const keepsAim = (who: Id, at: Id) => `aim|${who}|${at}`;

/** Aim: it is lost to anything but more aiming at the same target. */
export function loseAim(play: D6Play, who: Id, unlessAt?: Id): void {
  if (unlessAt) play.uses.add(keepsAim(who, unlessAt));
  play.sweep(who, "aim", (mark) => mark.kind === "aim" && mark.at !== unlessAt);
}
