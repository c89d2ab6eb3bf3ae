import type { StandingOrder } from "../../rules/engine/answers";
import type { Id } from "../../rules/state/state";
import { actorOf } from "./roster";

/** Users' preferences, which are kept in flags. */

export function standingOrdersOf(who: Id): StandingOrder[] {
  const actor = actorOf(who);
  const orders = actor && actor.getFlag("asalto", "orders");
  return Array.isArray(orders) ? orders.filter(Boolean) : [];
}

/** A blank option means "ask me". */
export async function setStandingOrder(who: Id, { topic, option }: StandingOrder): Promise<void> {
  const actor = actorOf(who);
  const orders = [
    ...standingOrdersOf(who).filter((order) => order.topic !== topic),
    ...(option ? [{ topic, option }] : []),
  ];
  if (actor) await actor.setFlag("asalto", "orders", orders);
}

export const usesRealDice = (user: User.Implementation) => user.getFlag("asalto", "realDice") === true;

export const setRealDice = (realDice: boolean) => game.user.setFlag("asalto", "realDice", realDice);
