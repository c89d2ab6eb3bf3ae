import type { Action } from "../../core/action";
import type { D6Character } from "../character";
import type { D6Settings } from "../figures";

export { leaveHolds, settleHolds } from "./holding";
export { grapplingOffers } from "./offers";
export { sustainHolds } from "./pressure";
export { GRAPPLING_STATUSES } from "./statuses";

export const GRAPPLING_ACTIONS: Record<string, Action<D6Character, D6Settings>> = {};
