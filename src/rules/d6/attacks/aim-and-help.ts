import { type Id, marksOf } from "../../state/state";
import { isLive } from "../../state/time";
import type { D6Character } from "../character";
import type { D6Play, D6State } from "../define";

/** Aim: the target and the dice so far. Each action is a mark. */
export function aimOf({ settings }: D6State, character: D6Character): { at: Id; dice: number } | undefined {
  const marks = marksOf(character, "aim");
  const at = marks.at(-1)?.at;
  if (at === undefined) return undefined;
  return { at, dice: Math.min(settings.mostAim, settings.aim * marks.filter((mark) => mark.at === at).length) };
}

/** Whether a character is aiming at one of these targets. */
export const isAimingAt = (state: D6State, character: D6Character, targets: readonly Id[]) =>
  targets.includes(aimOf(state, character)?.at ?? "");

export const isFor = (targets: readonly Id[], { at }: { at?: Id }) => at === undefined || targets.includes(at);

/** Removes the help that this attack uses, and any that has run out. */
export const spendHelp = (play: D6Play, who: Id, targets: readonly Id[]) =>
  play.unmarkAll(who, (mark) => mark.kind === "help" && !mark.task && (!isLive(play, mark) || isFor(targets, mark)));
