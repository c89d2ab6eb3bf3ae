/** The mover's side: a move is checked before the token leaves, and sent if there is no GM to follow it. */
import { readState } from "../../models/world";
import { activeRuleset } from "../../models/world/settings";
import { localizeText, t } from "../../platform/language";
import { selectedActors } from "../../platform/map";
import { askToConfirm, showErrors, warn } from "../../platform/notifications";
import { metresPerPixel } from "../../platform/positions";
import { uncheckedIntent } from "../../rules/engine/intent";
import { plan, resolve } from "../../rules/engine/resolve";
import { withoutSecrets } from "../../rules/knowledge/secrets";
import { isCounted } from "../../rules/map/pace";
import { seatOf } from "../../rules/shared/vehicles/vehicles";
import type { Id } from "../../rules/state/state";
import { EVEN_IF_WAITING } from "../shared/chat-index";
import {
  asMoveBack,
  cardsUndoneBy,
  intentOfPath,
  type Move,
  type MoveIntent,
  type Movement,
  moverOf,
  returnsTo,
  timesPlaced,
  type Waypoint,
} from "../shared/moves";
import { viewerFor } from "../shared/permissions";
import { combatOfIntent, queuedRequests, withSender } from "../shared/requests";
import { stateAfterQueue } from "./preview";
import { previewState, sendIfAllowed } from "./send";

/** The scenes whose unit this user has been told of. */
const toldOfUnit = new WeakSet<object>();

function tellOfUnit({ parent: scene }: TokenDocument.Implementation, who: Id): void {
  if (!scene || metresPerPixel(scene) || toldOfUnit.has(scene) || !isCounted(readState(who), who)) return;
  toldOfUnit.add(scene);
  warn(t("map.unknownUnit", { unit: scene.grid.units.trim() }));
}

/** What a move would cost this user, or why it can't be made. */
export function planOfMove(intent: MoveIntent, state = stateAfterQueue(combatOfIntent(intent))) {
  return plan(activeRuleset(), state, withSender(intent, game.user.id));
}

/** The request for a move that this undo takes back, if it still waits for a GM. */
const requestUndoneBy = (undo: MoveIntent) =>
  queuedRequests().findLast(({ sender, request }) => {
    const intent = request.kind === "act" && sender.user === game.user.id && uncheckedIntent(request.intent);
    return intent && intent.do === "move" && returnsTo(undo, intent);
  })?.sender.id;

/** Why Foundry's undo must not move this token, if there is a reason. */
function objectionToUndo({ uuid }: TokenDocument.Implementation, undo: MoveIntent): string | undefined {
  const placed = timesPlaced.get(uuid) ?? 0;
  if (placed) {
    timesPlaced.set(uuid, placed - 1);
    return t("map.undo.byTheRules");
  }
  const { cards, isSettled } = cardsUndoneBy(undo);
  if (game.user.isGM || !cards.length) return undefined;
  return isSettled ? t("map.undo.settled") : game.users.activeGM ? undefined : t("map.undo.noGM");
}

/** The tokens that are making a move that the GM has allowed. */
const allowed = new Set<object>();

/** The move is refused and made again, so that Foundry's drag doesn't wait for the GM's answer. */
async function moveIfAllowed(
  token: TokenDocument.Implementation,
  path: readonly Waypoint[],
  reason: string,
): Promise<void> {
  if (!(await askToConfirm(t("battlefield.move"), [reason, t("map.allow")]))) return;
  const corners = path.flatMap(({ x, y, elevation, action, intermediate }) =>
    intermediate ? [] : { x, y, elevation, action },
  );
  allowed.add(token);
  await token.move(corners).finally(() => allowed.delete(token));
}

/** Refuses a move that can't be paid for, with the reason. A GM is asked, and may allow it. */
export async function mayMove(token: TokenDocument.Implementation, movement: Movement): Promise<boolean> {
  const { method, chain, origin, passed, pending } = movement;
  const [who, user] = [moverOf(token), game.user.id];
  if (!who || chain.length || allowed.has(token)) return true;
  tellOfUnit(token, who);
  const waypoints = [...passed.waypoints, ...pending.waypoints];
  let intent = intentOfPath(token, [origin, ...waypoints], { user, method });
  if (!intent) return true;
  if (method === "undo") {
    const objection = objectionToUndo(token, intent);
    if (objection) warn(objection);
    if (objection ?? (cardsUndoneBy(intent).cards.length || requestUndoneBy(intent))) return !objection;
    intent = asMoveBack(intent, user);
  }
  const state = await previewState(intent);
  // An occupant who is dragged together with the vehicle only goes with it.
  if ([who, seatOf(state, state.find(who))?.vehicle.id].every((each) => selectedActors().includes(each ?? "")))
    return true;
  const planned = planOfMove(intent, state);
  if (!("refusal" in planned)) return true;
  const { kind, reason } = planned.refusal;
  const text = localizeText(
    withoutSecrets(reason, viewerFor(user).mayKnow),
    (id) => state.find(id)?.name ?? t("name.gone"),
  );
  if (game.user.isGM && kind === "forbidden") showErrors(moveIfAllowed(token, waypoints, text));
  else warn(text);
  return false;
}

/** With no GM online to follow a move, its user sends it, if it does more than move them. */
export function followMoveWithoutGM({ intent: made, user, undoes }: Move): void {
  if (user !== game.user.id || game.users.activeGM) return;
  const request = undoes && game.messages.get(requestUndoneBy(made) ?? "");
  if (request) return showErrors(request.delete(EVEN_IF_WAITING));
  const intent = undoes ? asMoveBack(made, user) : made;
  const result = resolve(activeRuleset(), readState(intent.by), { id: "move", intent, answers: [] });
  if ("refusal" in result || result.trace.length || result.changes.length > 1) sendIfAllowed(intent);
}
