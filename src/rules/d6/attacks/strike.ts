import type { PlannedNumber } from "../../core/action";
import { impossible } from "../../core/refusal";
import type { Id } from "../../core/state";
import type { Terms } from "../../core/sum";
import { i18n } from "../../core/text";
import { defenceOf } from "../defence";
import type { D6Play } from "../game";
import { planDifficulty, test } from "../rolling/test";
import { dodgesByReflex } from "./reflex";

export interface Target extends PlannedNumber {
  /** Ends the key of everything that follows from this attack: blank, or `2` for an action's second. */
  suffix: string;
}

export function requireOthers(play: D6Play, by: Id, targets: readonly Id[]): void {
  const { id: who } = play.get(by);
  if (targets.some((at) => play.get(at).id === who)) impossible("d6.refused.ownTarget", { who: { who } });
}

/** Attacks: the difficulty is the target's Defence plus modifiers. Defence is public, so whoever acts sees it. */
export function planTarget(play: D6Play, who: Id, modifiers: Terms, suffix = ""): Target {
  const title = i18n("d6.roll.toHit", { who: { who } });
  const terms = [...defenceOf(play, play.get(who)), ...modifiers];
  return {
    ...planDifficulty(play, { who, key: `difficulty${suffix}` }, title, terms),
    knownTo: play.intent.by,
    suffix,
  };
}

/** Sets a total against Defence, and lets the target answer a hit with a reflex. */
export function strike(play: D6Play, total: number, target: Target): "miss" | "dodged" | "hit" {
  if (!test(play, "attack", total, target)) return "miss";
  return dodgesByReflex(play, target.who, total, target.suffix) ? "dodged" : "hit";
}

/** Sets one total against several. Those who are hit answer for themselves, all at once. */
export function strikeAll<T extends Target>(
  play: D6Play,
  total: number,
  targets: readonly T[],
  hurt: (target: T) => void,
): void {
  // A test that doesn't share its roll's row is headed by the target's name already.
  const apart = (targets.length > 1 || play.trace.at(-1)?.type !== "roll") && { title: i18n("d6.term.difficulty") };
  const hit = targets.filter((target) => test(play, "attack", total, { ...target, ...apart }));
  play.each(hit, (target) => {
    if (!dodgesByReflex(play, target.who, total, target.suffix)) hurt(target);
  });
}
