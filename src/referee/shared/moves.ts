import { characterIdOf, tokenOnMap } from "../../models/world/roster";
import { readStateIn } from "../../models/world";
import { centreOfToken } from "../../platform/positions";
import { seatOf } from "../../rules/shared/vehicles/vehicles";
import { newIntent, type Intent } from "../../rules/engine/intent";

/** What a client makes of a token that has been dragged. */

/** The tokens that the referee is moving for the rules, which are no new move. */
export const tokensBeingPlaced = new Set<string>();

interface Waypoint {
  x: number;
  y: number;
  /** A square that Foundry has added between two corners. */
  intermediate?: boolean;
}

interface Movement {
  origin: Waypoint;
  passed: { waypoints: readonly Waypoint[] };
}

declare module "fvtt-types/configuration" {
  // eslint-disable-next-line @typescript-eslint/no-namespace
  namespace Hooks {
    interface HookConfig {
      moveToken: (
        token: TokenDocument.Implementation,
        movement: Movement,
        operation: object,
        user: User.Implementation,
      ) => void;
    }
  }
}

/** The `move` of a character's token. An occupant makes none, and nor does a token that only changes its height or size. */
function intentOf(token: TokenDocument.Implementation, { origin, passed }: Movement): Intent | undefined {
  const [by, state] = [characterIdOf(token), readStateIn("")];
  const character = by && tokenOnMap(by) === token ? state.find(by) : undefined;
  if (!character || seatOf(state, character) || tokensBeingPlaced.has(token.uuid)) return undefined;
  const corners = passed.waypoints.filter(({ intermediate }, index, all) => !intermediate || index === all.length - 1);
  if (corners.every(({ x, y }) => x === origin.x && y === origin.y)) return undefined;
  const [from, ...via] = [origin, ...corners].map((each) => centreOfToken(token, each)).filter((point) => !!point);
  const to = via.pop();
  return to && newIntent({ do: "move", by, from, to, ...(via.length > 0 && { via }) });
}

/** Calls the listener on every client when a character moves, with the id of the user who moved them. */
export function onMove(listener: (intent: Intent, user: string | null) => void): void {
  Hooks.on("moveToken", (token, movement, _operation, user) => {
    const intent = intentOf(token, movement);
    if (intent) listener(intent, user.id);
  });
}
