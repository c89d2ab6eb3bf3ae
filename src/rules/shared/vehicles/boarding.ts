import * as v from "valibot";
import { integer, type Intent, newIntent, text } from "../../engine/intent";
import { impossible } from "../../engine/refusal";
import type { ActionButton } from "../../engine/ruleset";
import { areAdjacent, type Point, pointOf } from "../../map/geometry";
import { MAX_SEATS } from "../../state/schema";
import { type Character, type Id, isVehicle, type State, type VehicleFields } from "../../state/state";
import { i18n } from "../../state/text";
import { defineFieldAction, type FieldPlay } from "../game";
import { occupantsOf, requireVehicle, seatName, seatOf, vehicleField } from "./vehicles";

function freeSeats(state: State, vehicle: Character & VehicleFields): number[] {
  const taken = occupantsOf(state, vehicle.id).map(({ seat }) => seat);
  return Array.from({ length: vehicle.seats }, (_, seat) => seat).filter((seat) => !taken.includes(seat));
}

/** The squares round a vehicle's token, in the order of its seats. */
const AROUND: readonly Point[] = [
  [-1, 0],
  [1, 0],
  [-1, 1],
  [1, 1],
  [-1, -1],
  [1, -1],
  [0, 1],
  [0, -1],
];

/** Puts a token beside the vehicle's, unless it is there already. */
function bringAlongside(play: FieldPlay, who: Id, vehicle: Id, seat: number): void {
  const step = play.keep({ who, key: "alongside" }, () => {
    const [own, its] = [play.get(who).position, play.get(vehicle).position];
    if (!own || !its || own.map !== its.map || areAdjacent(own, its)) return null;
    const [gap, [across, down] = [0, 0]] = [((own.size ?? 0) + (its.size ?? 0)) / 2, AROUND[seat % AROUND.length]];
    return { from: pointOf(own), to: [its.x + across * gap, its.y + down * gap] satisfies Point };
  });
  if (step) play.change({ op: "place", who, ...step });
}

/** Vehicles: taking a seat, or changing to another, costs no action. `seat` counts from 1, the driver's. */
export const board = defineFieldAction({
  schema: v.strictObject({ by: text, vehicle: text, seat: v.optional(integer(1, MAX_SEATS)) }),
  icon: "right-to-bracket",
  vehicles: ["vehicle"],
  needs(state, { by, vehicle }) {
    const aboard = occupantsOf(state, vehicle).map(({ who }) => who);
    return { handles: [vehicle], needsLeaveFor: aboard.includes(by) ? [] : aboard };
  },

  title: (_state, { vehicle }) =>
    vehicle ? i18n("vehicles.boardOf", { vehicle: { who: vehicle } }) : i18n("vehicles.board"),
  form(state, intent) {
    const vehicle = state.find(intent.vehicle ?? "");
    const seats = isVehicle(vehicle) ? freeSeats(state, vehicle) : [];
    const choices = seats.map((seat) => ({ value: seat + 1, label: seatName(seat) }));
    return [
      vehicleField(state),
      seats.length > 0 && { type: "select", name: "seat", label: i18n("vehicles.seatField"), choices },
    ];
  },
  plan(play, intent) {
    const vehicle = requireVehicle(play, intent.vehicle);
    const params = { vehicle: { who: vehicle.id }, seats: vehicle.seats };
    const [first] = freeSeats(play, vehicle);
    play.get(intent.by);
    if (first === undefined) impossible("vehicles.refused.full", params);
    const seat = intent.seat === undefined ? first : intent.seat - 1;
    if (seat >= vehicle.seats) impossible("vehicles.refused.noSeat", params);
    if (!freeSeats(play, vehicle).includes(seat)) impossible("vehicles.refused.taken", { seat: seatName(seat) });
    return { numbers: [], seat };
  },
  run(play, { by: who, vehicle }, { seat }) {
    play.clear(who, "aboard");
    play.end(who, "move");
    play.mark(who, { kind: "aboard", at: vehicle, seat });
    bringAlongside(play, who, vehicle, seat);
    const text = i18n(seat ? "vehicles.note.boards" : "vehicles.note.drives", {
      who: { who },
      vehicle: { who: vehicle },
    });
    play.note(text, { who });
  },
});

export const alight = defineFieldAction({
  schema: v.strictObject({ by: text }),
  icon: "right-from-bracket",
  title: () => i18n("vehicles.alight"),
  plan: (play, { by: who }) => ({
    numbers: [],
    ...(seatOf(play, play.get(who)) ?? impossible("vehicles.refused.notAboard", { who: { who } })),
  }),
  run(play, { by: who }, { vehicle }) {
    play.clear(who, "aboard");
    play.note(i18n("vehicles.note.alights", { who: { who }, vehicle: { who: vehicle.id } }), { who });
  },
});

/** Whether a state has any vehicle. It is cached, since the tracker asks for everyone's buttons from one state. */
const withVehicles = new WeakMap<State, boolean>();

/** The buttons to get in and out, once there is a vehicle. */
export function seatButtons(state: State, character: Character): ActionButton[] {
  const any = withVehicles.get(state) ?? state.everyone().some(isVehicle);
  withVehicles.set(state, any);
  const [by, seat] = [character.id, seatOf(state, character)];
  const button = (intent: Intent, label: string, icon: string) => ({
    group: "vehicle",
    intent,
    label: i18n(label),
    icon,
  });
  if (!seat) return any ? [button(newIntent({ do: "board", by }), "vehicles.board", board.icon)] : [];
  return [
    button(newIntent({ do: "board", by, vehicle: seat.vehicle.id }), "vehicles.changeSeat", "right-left"),
    button(newIntent({ do: "alight", by }), "vehicles.alight", alight.icon),
  ];
}
