import * as v from "valibot";
import type { PlannedNumber } from "../core/action";
import { flag, text } from "../core/intent";
import { requireSlot, spendSlot } from "../core/rounds";
import type { Id } from "../core/state";
import { i18n } from "../core/text";
import { loseAim } from "./attacks/preparation";
import type { D6Character } from "./character";
import { isSurprised } from "./defence";
import type { D6Play } from "./game";
import { requireFreedom } from "./grappling/holds";
import type { D6Mark } from "./marks";
import type { RollModifiers } from "./rolling/modifiers";
import { planRoll, type PlannedRoll } from "./rolling/pool";
import { term } from "./settings";
import { takeStance } from "./stance";
import { canAct } from "./wounds";

/** The fields of every action that spends a slot and can go with a partial defence. */
export const acting = v.object({ by: text, partial: flag });

/** The marks that last "until the next action". */
export const UNTIL_NEXT_ACTION: readonly D6Mark["kind"][] = ["stance", "allOut", "covering"];

/** Whether passing would end anything. */
export const awaitsAction = ({ marks }: D6Character) => marks.some(({ kind }) => UNTIL_NEXT_ACTION.includes(kind));

export interface PlannedAction {
  who: Id;
  /** What the way of acting does to the action's own rolls. */
  modifiers: RollModifiers;
  dodge?: PlannedRoll;
  numbers: readonly PlannedNumber[];
}

export function requireFit(play: D6Play, who: Id): void {
  if (!canAct(play, play.get(who))) play.forbid("d6.refused.unfit", { who: { who } });
}

/** Refuses those who cannot act now. Defence: a partial defence costs dice on both the dodge and the action. */
export function planAction(
  play: D6Play,
  { by: who, partial }: v.InferOutput<typeof acting>,
  at: readonly Id[] = [],
  using: readonly string[] = [],
): PlannedAction {
  requireFit(play, who);
  requireFreedom(play, who, { action: play.intent.do, at, using });
  if (isSurprised(play, play.get(who))) play.forbid("d6.refused.surprised", { who: { who } });
  requireSlot(play, who);
  if (!partial) return { who, modifiers: {}, numbers: [] };
  const modifiers = { dice: [term(play.settings, "partial")] };
  const title = i18n("d6.term.partialDefence");
  const dodge = planRoll(play, { who, key: "dodge", skill: "dodge", title, defending: true, modifiers: [modifiers] });
  return { who, modifiers, dodge, numbers: [dodge] };
}

/** Spends the highest slot, and says which. Only an action, which `inTurn` marks, can be ahead of its turn. */
export function payWithSlot(play: D6Play, who: Id, inTurn: boolean): void {
  spendSlot(play, who, inTurn ? canAct : undefined);
  const spent = play.changes.at(-1);
  if (spent?.op === "spend" && spent.who === who) {
    play.note(i18n("d6.note.slot", { who: { who }, slot: spent.value }), { who });
  }
}

/** Ends a character's stance, all-out attack, covering fire and aim, unless they go on aiming at the same target. */
export function endStances(play: D6Play, who: Id, aimingAt?: Id): void {
  play.sweep(who, "action", ({ kind }) => UNTIL_NEXT_ACTION.includes(kind));
  loseAim(play, who, aimingAt);
}

interface Taking {
  aimingAt?: Id;
  /** What the action costs or does whatever is rolled. It comes before the partial defence, which may ask a question. */
  atOnce?: () => void;
}

/** Initiative: an action spends a slot, and ends whatever lasted until then. Call it before the action's own rolls. */
export function takeAction(play: D6Play, { who, dodge }: PlannedAction, { aimingAt, atOnce }: Taking = {}): void {
  payWithSlot(play, who, true);
  endStances(play, who, aimingAt);
  atOnce?.();
  if (dodge) takeStance(play, "partialDefence", dodge);
}
