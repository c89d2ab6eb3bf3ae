import * as v from "valibot";
import { text } from "../engine/intent";
import type { Play } from "../engine/play";
import { impossible } from "../engine/refusal";
import type { FieldPlay } from "../shared/game";
import { keptPosition, occupantsOf, positionOf, seatOf } from "../shared/vehicles/vehicles";
import { rulingOn } from "../state/settings";
import { type Id, markOf } from "../state/state";
import { i18n, type I18nText } from "../state/text";
import { areAdjacent, distanceBetween, isWithin, pointOf, pointSchema, toTenths } from "./geometry";

/** Moving on a map, and how far a blow reaches. */

const MAX_WAYPOINTS = 500;

const moveSchema = v.strictObject({
  by: text,
  to: pointSchema,
  /** Where the move began, if the token has been dragged already. */
  from: v.optional(pointSchema),
  /** The corners of its path. */
  via: v.optional(v.pipe(v.array(pointSchema), v.maxLength(MAX_WAYPOINTS))),
});
type MoveIntent = v.InferOutput<typeof moveSchema>;

/** A move's path, from its start if that is known, and the map that it is on. */
export function planMove(play: FieldPlay, { by: who, to, from, via = [] }: MoveIntent) {
  const seat = seatOf(play, play.get(who));
  if (seat) impossible("vehicles.refused.goesWith", { who: { who }, vehicle: { who: seat.vehicle.id } });
  const position = keptPosition(play, who);
  const start = from ?? (position ? pointOf(position) : undefined);
  return { numbers: [], start, map: position?.map, path: [...(start ? [start] : []), ...via, to] };
}

/** Moves a character, who loses their cover, or a vehicle with its occupants. */
export function makeMove(play: FieldPlay, { by: who, to }: MoveIntent, { start }: ReturnType<typeof planMove>): void {
  if (markOf(play.get(who), "cover"))
    play.note(i18n("battlefield.note.leavesCover", { who: { who } }), { who, source: rulingOn("cover") });
  play.end(who, "move");
  if (!start) return;
  play.change({ op: "place", who, from: start, to });
  const riders = occupantsOf(play, who).flatMap((each) => {
    const position = play.get(each.who).position;
    return position && position.map === play.get(who).position?.map ? { who: each.who, from: pointOf(position) } : [];
  });
  for (const { who: rider, from } of riders)
    play.change({ op: "place", who: rider, from, to: [from[0] + to[0] - start[0], from[1] + to[1] - start[1]] });
}

/** The map: moving costs no action. The referee sends a `move` when a token is dragged. */
export const MOVE = {
  schema: moveSchema,
  quiet: true,
  area: true,
  vehicles: ["by"],
  icon: "person-walking",
  title: () => i18n("battlefield.move"),
};

/** The map: a warning for each target who is out of arm's reach, and not in the next square. */
export function reachWarnings(play: Play, by: Id, targets: readonly Id[]): I18nText[] {
  if (!targets.length) return [];
  const far = play.keep({ who: by, key: "outOfReach" }, () =>
    targets.flatMap((who) => {
      const [a, b] = [positionOf(play, by), positionOf(play, who)];
      if (!a || !b || a.map !== b.map || areAdjacent(a, b)) return [];
      const metres = distanceBetween(a, b);
      return isWithin(metres, Number(play.settings.reachMetres)) ? [] : { who, metres: toTenths(metres) };
    }),
  );
  return far.map(({ who, metres }) => i18n("battlefield.outOfReach", { who: { who }, metres }));
}
