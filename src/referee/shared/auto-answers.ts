import type { Exchange } from "../../models/messages/exchange";
import { readStateIn } from "../../models/world";
import { standingOrdersOf, usesRealDice } from "../../models/world/preferences";
import { actorOf } from "../../models/world/roster";
import {
  ALWAYS_ASK,
  type ChoiceAnswer,
  fallbackOf,
  type Need,
  orderedAnswer,
  type RollNeed,
} from "../../rules/engine/answers";
import { owns } from "./permissions";

/** What needs no asking. After a blind roll nobody knows whether to spend points on it. */
export function standingAnswer(need: Need, { rollMode }: Exchange): ChoiceAnswer | undefined {
  if (need.type !== "choice") return undefined;
  const orders = standingOrdersOf(need.who);
  const isSkipped =
    need.skippedForNpcs &&
    !actorOf(need.who)?.hasPlayerOwner &&
    !readStateIn("").find(need.who)?.pc &&
    !orders.some(({ topic, option }) => topic === need.topic && option === ALWAYS_ASK);
  const isBlind = rollMode === "blind" && ["points", "surviving"].includes(need.topic);
  return orderedAnswer(need, orders) ?? (isSkipped || isBlind ? fallbackOf(need) : undefined);
}

/** Whether an action starts a round or passes time. Its rolls are never secret, and never wait for real dice. */
export const movesTime = (intent: Exchange["intent"]) => ["round", "join", "wait"].includes(intent.do);

/** A roll waits for real dice only while their thrower is online. */
export function awaitsRealDice({ by, only }: RollNeed, { secrecy, intent }: Exchange): boolean {
  if (only || secrecy === "blind" || movesTime(intent)) return false;
  const npc = !actorOf(by)?.hasPlayerOwner;
  return game.users.some((user) => user.active && user.isGM === npc && usesRealDice(user) && owns(user.id, by));
}
