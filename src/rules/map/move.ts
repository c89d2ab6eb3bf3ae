import * as v from "valibot";
import { text } from "../engine/intent";
import { impossible } from "../engine/refusal";
import type { FieldPlay } from "../shared/game";
import { keptPosition, occupantsOf, seatOf } from "../shared/vehicles/vehicles";
import { rulingOn } from "../state/settings";
import { markOf } from "../state/state";
import { i18n } from "../state/text";
import { pointOf, pointSchema } from "./geometry";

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
