import type { Waypoint } from "../documents/movement";
import type { Token } from "./canvas";

export interface RulerWaypoint extends Waypoint {
  previous: RulerWaypoint | null;
  /** In the scene's unit, from the start, by the grid's rule for diagonals. */
  measurement: { distance: number };
}

const USER_COLOUR = 0x5b8def;

/** The line that is drawn while a token is dragged. */
export class TokenRuler {
  static WAYPOINT_LABEL_TEMPLATE = "";
  readonly token: Token;

  constructor(token: Token) {
    this.token = token;
  }

  _getSegmentStyle(_waypoint: RulerWaypoint) {
    return { width: 4, color: USER_COLOUR };
  }

  _getWaypointStyle(_waypoint: RulerWaypoint) {
    return { radius: 6, color: USER_COLOUR };
  }

  _getGridHighlightStyle(_waypoint: RulerWaypoint) {
    return { color: USER_COLOUR, alpha: 0.3 };
  }

  _getWaypointLabelContext({ previous, measurement }: RulerWaypoint, _state: object): object | undefined {
    const { units } = this.token.document.parent.grid;
    return previous ? { units, distance: { total: String(measurement.distance) } } : undefined;
  }
}
