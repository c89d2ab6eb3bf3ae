import * as v from "valibot";
import { text } from "../../engine/intent";
import { runnerOf } from "../../shared/vehicles/chases";
import { isVehicle } from "../../state/state";
import { defineAction } from "../define";
import { payForAction, requireAbleToAct } from "../turns/acting";
import {
  addAccidentButton,
  rollAccident,
  slowerThan,
  speedField,
  speedSchema,
  USUAL_SPEED,
} from "../vehicles/accident";
import { requireRunning } from "../vehicles/vehicle";
import { CHASES } from "./chase";
import { twoPartyTitle } from "./fields";

/**
 * Chases: the text gives the ram no roll. It ends the chase, and is an accident for both vehicles, one step slower for
 * the rammer's. The harm to a quarry with no vehicle is the GM's to say.
 */
export const ram = defineAction({
  schema: v.strictObject({ by: text, at: text, follows: v.optional(text), speed: speedSchema }),
  icon: "car-burst",
  listsEach: true,
  vehicles: ["at"],
  title: twoPartyTitle("ram"),
  form: (state, { by = "", at = "" }) => [
    [by, at].some((who) => isVehicle(state.find(runnerOf(state, who)))) && speedField,
  ],
  plan(play, intent) {
    const endChase = CHASES.planRam(play, intent);
    requireAbleToAct(play, intent.by, "free");
    requireRunning(play, intent.by);
    return { numbers: [], endChase };
  },
  run(play, { by, at, speed = USUAL_SPEED }, { endChase }) {
    payForAction(play, by, "free");
    endChase();
    if (!isVehicle(play.get(runnerOf(play, at)))) addAccidentButton(play, at, by);
    play.each([[at, speed] as const, [by, slowerThan(speed)] as const], ([driver, its]) => {
      const vehicle = play.get(runnerOf(play, driver));
      if (isVehicle(vehicle) && its) rollAccident(play, vehicle.id, its);
    });
  },
});
