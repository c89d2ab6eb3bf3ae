/** The referee follows each token that a user moves. */
import { isUnseen, newExchange } from "../../models/messages/exchange";
import { readStateIn } from "../../models/world";
import { isCombatChange } from "../../rules/engine/changes";
import { placeAt, type Point, pointOf, standsAt } from "../../rules/map/geometry";
import type { Id } from "../../rules/state/state";
import { advanceExchange } from "../shared/advance";
import { asMoveBack, cardsUndoneBy, type Move, type MoveIntent } from "../shared/moves";
import { isGM } from "../shared/permissions";
import { combatOfIntent, withSender } from "../shared/requests";
import { applyWithoutCard, commitExchange } from "./commit";
import { addTask } from "./queue";
import { storeCard } from "./store-card";
import { undoCards } from "./undo";
import { placeToken } from "./write";
import { isReferee } from "./write-lock";

/** For each character, the moves that have been made and not yet played. */
const waiting = new Map<Id, Set<string>>();

/** The token stays at a place. Any moves that it has made since started from somewhere that it never got to. */
async function stopAt(who: Id, point: Point): Promise<void> {
  waiting.delete(who);
  const position = readStateIn("").find(who)?.position;
  const place = placeAt(point, { ...position, z: 0 });
  if (position && !standsAt(position, pointOf(place))) await placeToken(who, place);
}

async function playMove(id: string, intent: MoveIntent, user: string): Promise<void> {
  const fresh = newExchange({ requester: user, combat: combatOfIntent(intent), intent: withSender(intent, user) });
  let advanced = await advanceExchange(id, fresh);
  // A GM has been asked before the token moved.
  if (advanced.exchange.refusals[0]?.kind === "forbidden" && isGM(user))
    advanced = await advanceExchange(id, { ...fresh, forced: true });
  const { exchange } = advanced;
  if (exchange.status === "refused") {
    await stopAt(intent.by, intent.from);
    return storeCard(id, { ...exchange, status: "discarded" });
  }
  // A move that is not counted, and has nothing to tell, leaves no card, unless Ctrl+Z needs it to find an earlier part.
  if (isUnseen(exchange) && !intent.earlier && !exchange.changes.some(isCombatChange))
    return applyWithoutCard(id, exchange);
  await commitExchange(id, advanced);
  const [, stop] = exchange.changes.flatMap((each) => (each.op === "place" && each.who === intent.by ? [each.to] : []));
  if (stop) await stopAt(intent.by, stop);
}

async function undoMove(id: string, intent: MoveIntent, user: string): Promise<void> {
  const { cards, isSettled } = cardsUndoneBy(intent);
  const mayUndo = cards.length > 0 && (isGM(user) || !isSettled);
  if (!mayUndo || (await undoCards(cards, { withLater: true }))) await playMove(id, asMoveBack(intent, user), user);
}

export function followMove({ intent, user, undoes }: Move): void {
  if (!isReferee()) return;
  const id = foundry.utils.randomID();
  waiting.set(intent.by, (waiting.get(intent.by) ?? new Set<string>()).add(id));
  addTask(`move ${id}`, async () => {
    if (waiting.get(intent.by)?.delete(id)) await (undoes ? undoMove : playMove)(id, intent, user);
  });
}
