import type { Exchange } from "../../models/exchange";
import { standingOrdersOf, usesRealDice } from "../../models/preferences";
import { actorOf } from "../../models/roster";
import type { ChoiceAnswer, Need, RollNeed } from "../../rules/core/answers";
import { owns } from "./permissions";

/** What a character's standing orders answer. After a blind roll nobody knows whether to spend points on it. */
export function standingAnswer(need: Need, { secrecy }: Exchange): ChoiceAnswer | undefined {
  if (need.type !== "choice") return undefined;
  const { type, who, key, topic, options, fallback } = need;
  const option = standingOrdersOf(who).find((order) => order.topic === topic)?.option;
  if (option && options.some(({ id }) => id === option)) return { type, who, key, option, standing: true };
  return secrecy === "blind" && topic === "points" ? { type, who, key, option: fallback } : undefined;
}

/** Whether an action starts a round or passes time. Its rolls are never secret, and never wait for real dice. */
export const movesTime = (intent: Exchange["intent"]) => ["round", "join", "wait"].includes(intent.do);

/** A roll waits for real dice only while their thrower is online. */
export function awaitsRealDice({ by }: RollNeed, { secrecy, intent }: Exchange): boolean {
  if (secrecy === "blind" || movesTime(intent)) return false;
  const npc = !actorOf(by)?.hasPlayerOwner;
  return game.users.some((user) => user.active && user.isGM === npc && usesRealDice(user) && owns(user.id, by));
}
