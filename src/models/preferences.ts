import { flagOf, setFlag } from "../platform/flags";
import type { Id } from "../rules/core/state";
import { actorOf } from "./roster";

/** How people like to play. None of it is game state, so it lives in flags that its owners may write. */

/** The option that a character always takes when asked about a topic. */
export interface StandingOrder {
  topic: string;
  option: string;
}

export function standingOrdersOf(who: Id): StandingOrder[] {
  const actor = actorOf(who);
  const orders = actor && flagOf(actor, "orders");
  return Array.isArray(orders) ? (orders.filter(Boolean) as StandingOrder[]) : [];
}

/** A blank option means "ask me". */
export async function setStandingOrder(who: Id, { topic, option }: StandingOrder): Promise<void> {
  const actor = actorOf(who);
  const orders = [
    ...standingOrdersOf(who).filter((order) => order.topic !== topic),
    ...(option ? [{ topic, option }] : []),
  ];
  if (actor) await setFlag(actor, "orders", orders);
}

export const usesRealDice = (user: object) => flagOf(user, "realDice") === true;

export const setRealDice = (realDice: boolean) => setFlag(game.user, "realDice", realDice);
