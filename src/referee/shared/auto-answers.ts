import type { Exchange } from "../../models/messages/exchange";
import { standingOrdersOf, usesRealDice } from "../../models/world/preferences";
import { actorOf } from "../../models/world/roster";
import {
  ANY_TOPIC,
  fallbackOf,
  type ChoiceAnswer,
  type Need,
  type Question,
  type RollNeed,
} from "../../rules/engine/answers";
import { owns } from "./permissions";

/** What a character's standing orders answer. */
export function orderedAnswer({ type, who, key, topic, options, fallback }: Question): ChoiceAnswer | undefined {
  const orderFor = (name: string) => standingOrdersOf(who).find((order) => order.topic === name)?.option;
  const option = options.find(({ id }) => id === orderFor(topic))?.id ?? (orderFor(ANY_TOPIC) && fallback);
  return option ? { type, who, key, option, standing: true } : undefined;
}

/** What needs no asking. After a blind roll nobody knows whether to spend points on it. */
export function standingAnswer(need: Need, { rollMode }: Exchange): ChoiceAnswer | undefined {
  if (need.type !== "choice") return undefined;
  return orderedAnswer(need) ?? (rollMode === "blind" && need.topic === "points" ? fallbackOf(need) : undefined);
}

/** Whether an action starts a round or passes time. Its rolls are never secret, and never wait for real dice. */
export const movesTime = (intent: Exchange["intent"]) => ["round", "join", "wait"].includes(intent.do);

/** A roll waits for real dice only while their thrower is online. */
export function awaitsRealDice({ by, only }: RollNeed, { secrecy, intent }: Exchange): boolean {
  if (only || secrecy === "blind" || movesTime(intent)) return false;
  const npc = !actorOf(by)?.hasPlayerOwner;
  return game.users.some((user) => user.active && user.isGM === npc && usesRealDice(user) && owns(user.id, by));
}
