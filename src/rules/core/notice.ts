import type { Change } from "./changes";

/** The lapse of a mark that awaited the GM, who has now dealt with it. An open card reserves it, as it does a slot. */
export const ANSWERED = "answered";

export const answersNotice = (change: Change) => change.op === "unmark" && change.sweep === ANSWERED;
