/** The ruler of a dragged token is coloured by what the move will cost, and says so. */
import { templatePath } from "../platform/applications";
import { localizeText, t } from "../platform/language";
import type { Corner } from "../platform/positions";
import { planOfMove } from "../referee/client/moves";
import { intentOfPath, type Waypoint } from "../referee/shared/moves";
import { placeAt, toTenths } from "../rules/map/geometry";
import { metresOf } from "../rules/map/path";

const { TokenRuler } = foundry.canvas.placeables.tokens;
type Base = foundry.canvas.placeables.tokens.TokenRuler;

const COLOURS = { free: 0x3f9d4b, action: 0xf2b632, roll: 0xe8792b, forbidden: 0xd9302b };

interface RulerWaypoint extends Waypoint {
  previous: RulerWaypoint | null;
}

/** The path from where a token stands to a waypoint. There is none to one that it has passed. */
function pathTo(
  { _source: start }: TokenDocument.Implementation,
  last: RulerWaypoint,
): [Corner, ...Waypoint[]] | undefined {
  const path: Waypoint[] = [];
  for (let each: RulerWaypoint | null = last; each; each = each.previous) {
    if (each !== last && each.x === start.x && each.y === start.y) return [start, ...path.reverse()];
    path.push(each);
  }
  return undefined;
}

function priceOf(token: TokenDocument.Implementation, waypoint: RulerWaypoint) {
  const path = token.isOwner && pathTo(token, waypoint);
  const intent = path && intentOfPath(token, path, { user: game.user.id, method: "dragging" });
  if (!intent) return undefined;
  const planned = planOfMove(intent);
  const cost = "refusal" in planned ? "forbidden" : planned.moveCost;
  const isTooFar = "refusal" in planned && planned.refusal.reason.key.startsWith("map.refused.far");
  const metres = toTenths(metresOf([intent.from, ...(intent.via ?? []), intent.to].map((point) => placeAt(point))));
  return cost && ({ cost, metres, words: t(`map.cost.${isTooFar ? "tooFar" : cost}`) } as const);
}

/** Each waypoint is asked about several times in one drawing. */
const prices = new WeakMap<object, ReturnType<typeof priceOf>>();

export class AsaltoRuler extends TokenRuler {
  static override WAYPOINT_LABEL_TEMPLATE = templatePath("apps/waypoint");

  #priceOf(waypoint: RulerWaypoint) {
    if (!prices.has(waypoint)) prices.set(waypoint, priceOf(this.token.document, waypoint));
    return prices.get(waypoint);
  }

  #coloured<Style extends object>(waypoint: RulerWaypoint, style: Style): Style {
    const price = this.#priceOf(waypoint);
    return price ? { ...style, color: COLOURS[price.cost] } : style;
  }

  protected override _getSegmentStyle(...args: Parameters<Base["_getSegmentStyle"]>) {
    return this.#coloured(args[0], super._getSegmentStyle(...args));
  }

  protected override _getWaypointStyle(...args: Parameters<Base["_getWaypointStyle"]>) {
    return this.#coloured(args[0], super._getWaypointStyle(...args));
  }

  protected override _getGridHighlightStyle(...args: Parameters<Base["_getGridHighlightStyle"]>) {
    return this.#coloured(args[0], super._getGridHighlightStyle(...args));
  }

  /** A counted move gives our own metres, since Foundry's follow the grid's rule for diagonals. */
  protected override _getWaypointLabelContext(...args: Parameters<Base["_getWaypointLabelContext"]>) {
    const [context, price] = [super._getWaypointLabelContext(...args), this.#priceOf(args[0])];
    return context && price ? { ...context, price: { ...price, metres: localizeText(price.metres) } } : context;
  }
}
