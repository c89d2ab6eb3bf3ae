import { death, dismissDue, sendDue } from "./actions";
import { assign, succeed, vacate } from "./succession";

export { dueNotice } from "./notice";
export { settleDue } from "./settle";

export const DUE_ACTIONS = { sendDue, dismissDue, death, assign, vacate, succeed };
