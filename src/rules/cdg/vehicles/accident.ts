import * as v from "valibot";
import type { DialogField } from "../../engine/action";
import { requireVehicle, vehicleDrivenBy, vehicleField, withOccupants } from "../../shared/vehicles/vehicles";
import { plainDice } from "../../dice/dice";
import { text } from "../../engine/intent";
import type { Id } from "../../state/state";
import { i18n } from "../../state/text";
import { isDead } from "../character/vitals";
import { rollDice } from "../checks/grades";
import { cdgIntent, defineAction, type CdgPlay } from "../define";
import { rollFall } from "../wounds/gm-actions";
import { isCdgVehicle, loseStructure } from "./vehicle";

const SPEEDS = ["slow", "fast", "flatOut"] as const;
type Speed = (typeof SPEEDS)[number];

export const USUAL_SPEED: Speed = "fast";
export const speedSchema = v.optional(v.picklist(SPEEDS));

/** One step slower. Nothing is slower than slow. */
export const slowerThan = (speed: Speed): Speed | undefined => SPEEDS[SPEEDS.indexOf(speed) - 1];

export const speedField: DialogField = {
  type: "select",
  name: "speed",
  label: i18n("vehicles.speed"),
  choices: [...new Set([USUAL_SPEED, ...SPEEDS])].map((value) => ({
    value,
    label: i18n(`cdg.vehicles.speed.${value}`),
  })),
};

/** Vehicles: an accident costs the vehicle structure points, and is a fall for each occupant. */
export function rollAccident(play: CdgPlay, vehicle: Id, speed: Speed): void {
  const { settings } = play;
  const aboard = withOccupants(play, vehicle).filter((who) => !isDead(play.get(who)));
  play.each(aboard, (who) => {
    const victim = play.get(who);
    if (!isCdgVehicle(victim)) return rollFall(play, who, settings[`${speed}AccidentMetres`]);
    const dice = plainDice(settings[`${speed}AccidentDice`], settings.accidentDie);
    const roll = {
      who,
      key: "damage",
      title: i18n("cdg.vehicles.accidentAt", { speed: i18n(`cdg.vehicles.speed.${speed}`) }),
    };
    return loseStructure(play, victim, rollDice(play, roll, dice).result);
  });
}

export const accident = defineAction({
  schema: v.strictObject({ vehicle: text, speed: speedSchema }),
  gmOnly: true,
  listsEach: true,
  icon: "car-burst",
  vehicles: ["vehicle"],
  title: (_state, { vehicle: who }) =>
    who ? i18n("cdg.contests.accidentOf", { who: { who } }) : i18n("cdg.action.accident"),
  form: (state) => [vehicleField(state), speedField],
  plan(play, { vehicle }) {
    requireVehicle(play, vehicle);
    return { numbers: [] };
  },
  run: (play, { vehicle, speed = USUAL_SPEED }) => rollAccident(play, vehicle, speed),
});

/** Adds the GM's button for a driver's accident. With no vehicle it opens the `hurt` dialog, and the GM decides. */
export function addAccidentButton(play: CdgPlay, who: Id, by?: Id): void {
  const vehicle = vehicleDrivenBy(play, who)?.id;
  const intent = cdgIntent(vehicle ? { do: "accident", vehicle } : { do: "hurt", at: who, ...(by && { by }) });
  play.trace.push({
    type: "offer",
    who,
    label: i18n("cdg.contests.accidentOf", { who: { who: vehicle ?? who } }),
    intent,
  });
}
