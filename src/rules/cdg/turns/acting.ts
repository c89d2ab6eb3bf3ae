import { requireSlot, spendSlot } from "../../shared/turns/rounds";
import { marksOf, type Id } from "../../state/state";
import { i18n } from "../../state/text";
import { canAct, isDead, isKo } from "../character/vitals";
import type { CdgPlay } from "../define";
import { collapseOf } from "../morale/collapse";
import { hasEffect } from "../morale/effects";
import { ruleSourceOf } from "../settings";

/** Whether something uses up the character's one action of the round. */
type ActionCost = "action" | "free";

export function requireConscious(play: CdgPlay, who: Id): void {
  const character = play.get(who);
  if (isDead(character)) play.forbid("cdg.refused.dead", { who: { who } });
  else if (isKo(character)) play.forbid("cdg.refused.ko", { who: { who } });
}

/** Refuses, in a plan, if the character is dead, KO or shaken, or needs the round's action and has spent it. */
export function requireAbleToAct(play: CdgPlay, who: Id, cost: ActionCost): void {
  requireConscious(play, who);
  if (hasEffect(play, play.get(who), "shaken")) play.forbid("cdg.refused.shaken", { who: { who } });
  if (cost === "action") requireSlot(play, who);
}

/** Spends the round's action, which ends any aim. With `noteIfEarly`, the card says if it came ahead of its turn. */
export function spendAction(play: CdgPlay, who: Id, noteIfEarly = true): void {
  spendSlot(play, who, noteIfEarly ? canAct : undefined);
  play.end(who, "action");
}

/** Call in a run, before its dice: pays the cost, and notes if a critical wound or apathy should stop the character. */
export function payForAction(play: CdgPlay, who: Id, cost: ActionCost): void {
  if (cost === "action") spendAction(play, who);
  if (marksOf(play.get(who), "wound").some(({ severity }) => severity === "critical")) {
    play.note(i18n("cdg.note.noEffort", { who: { who } }), { who, source: ruleSourceOf("criticalPenalty") });
  }
  if (collapseOf(play.get(who)) !== "apathetic") return;
  play.note(i18n("cdg.note.onlyWhenTold", { who: { who } }), { who, source: ruleSourceOf("apathetic") });
}
