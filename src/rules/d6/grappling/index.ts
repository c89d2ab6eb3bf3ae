import { crush } from "./actions/crush";
import { disarm, pickUp } from "./actions/disarm";
import { escape } from "./actions/escape";
import { knockDown, throwManoeuvre } from "./actions/falls";
import { grab } from "./actions/grab";
import { ease, release } from "./actions/letting-go";
import { lock, pin } from "./actions/pin-lock";
import { bite, strangle } from "./actions/strangle-bite";

export { grapplingButtons } from "./buttons";
export { repeatGripDamage } from "./grip-damage";
export { cleanUpHolds, endHoldsOnLeaving } from "./hold-changes";
export { GRAPPLING_STATUSES } from "./statuses";

export const GRAPPLING_ACTIONS = {
  grab,
  crush,
  knockDown,
  disarm,
  strangle,
  pin,
  lock,
  bite,
  throw: throwManoeuvre,
  escape,
  release,
  ease,
  pickUp,
};
