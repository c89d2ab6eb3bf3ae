import * as v from "valibot";
import { integer, type Intent, text } from "../../engine/intent";
import type { Ruleset } from "../../engine/ruleset";
import { isInParty } from "../../knowledge/who-is-there";
import { pointSchema } from "../../map/geometry";
import type { Id, State } from "../../state/state";
import type { Side } from "./sides";

export const ORDER_KINDS = [
  "atWill",
  "concentrate",
  "charge",
  "advance",
  "fallBack",
  "takeCover",
  "defend",
  "hold",
] as const;

/** Far above any real squad. */
const MAX_LINES = 2000;

const lineSchema = v.object({
  who: text,
  slot: integer(),
  /** The target that the preview showed. */
  at: v.optional(text),
  /** What the GM has chosen for this slot, in place of the order. */
  intent: v.optional(v.record(v.string(), v.unknown())),
  /** Or another order. */
  kind: v.optional(v.picklist(ORDER_KINDS)),
});

export const orderSchema = v.object({
  kind: v.picklist(ORDER_KINDS),
  round: integer(1),
  /** The target on which to concentrate, or towards whom to advance. */
  at: v.optional(text),
  /** The place towards which to advance, if it is not somebody's. */
  point: v.optional(pointSchema),
  lines: v.pipe(v.array(lineSchema), v.minLength(1), v.maxLength(MAX_LINES)),
});

/** One order for some slots of one round. */
export type SquadOrder = v.InferOutput<typeof orderSchema>;
/** One of those slots. */
export type OrderLine = SquadOrder["lines"][number];

/** What an order is carried out in. */
export interface Battle {
  ruleset: Ruleset;
  state: State;
  sides: readonly Side[];
  /** Adds modules' modifiers to an intent. */
  prepare?(intent: Intent): Intent;
  /** Whoever shoots first steps into any cover that is a free move away. */
  seeksCover?: boolean;
}

/** An action with its weapon and its fire mode, whatever its target. */
export const keyOfAction = (intent: Intent) => [intent.do, intent.with, intent.mode].filter(Boolean).join(" ");

/** Whether a player takes this character's turns. */
export function isPlayed(state: State, who: Id): boolean {
  const character = state.find(who);
  return !!character && isInParty(character);
}

/** An attack or an aim at a target, as its dialog would start. Any distance or ally that it had was for another. */
export function aimedAt({ ruleset, state }: Battle, { range, ally, ...given }: Intent, at: Id): Intent {
  const attack = { ...given, at: given.do === "attack" ? [at] : at };
  return ruleset.tactics.aimed?.(state, attack) ?? attack;
}
