import { requireSlot, spendSlot } from "../core/rounds";
import { marksOf, type Id } from "../core/state";
import { i18n } from "../core/text";
import { collapseOf } from "./collapse";
import { isUnder } from "./effects";
import type { CdgPlay } from "./game";
import { sourceOf } from "./settings";
import { canAct, isDead, isKo } from "./vitals";

/** Whether something uses up the character's one action of the round. */
type Cost = "action" | "free";

export function requireConscious(play: CdgPlay, who: Id): void {
  const character = play.get(who);
  if (isDead(character)) play.forbid("cdg.refused.dead", { who: { who } });
  else if (isKo(character)) play.forbid("cdg.refused.ko", { who: { who } });
}

/** For a plan. The fallen and the shaken do nothing, and nobody has a second action in a round. */
export function requireAble(play: CdgPlay, who: Id, cost: Cost): void {
  requireConscious(play, who);
  if (isUnder(play, play.get(who), "shaken")) play.forbid("cdg.refused.shaken", { who: { who } });
  if (cost === "action") requireSlot(play, who);
}

export const loseAim = (play: CdgPlay, who: Id) => play.sweep(who, "action", ({ kind }) => kind === "aim");

/** Spends the round's action, which ends any aim. */
export function useAction(play: CdgPlay, who: Id, marksEarly = true): void {
  spendSlot(play, who, marksEarly ? canAct : undefined);
  loseAim(play, who);
}

/** For a run, before its dice: pays for whatever a character does of their own accord. */
export function act(play: CdgPlay, who: Id, cost: Cost): void {
  if (cost === "action") useAction(play, who);
  if (marksOf(play.get(who), "wound").some(({ severity }) => severity === "critical")) {
    play.note(i18n("cdg.note.noEffort", { who: { who } }), { who, source: sourceOf("criticalPenalty") });
  }
  if (collapseOf(play.get(who)) !== "apathetic") return;
  play.note(i18n("cdg.note.onlyWhenTold", { who: { who } }), { who, source: sourceOf("apathetic") });
}
