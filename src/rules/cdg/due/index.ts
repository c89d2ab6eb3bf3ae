import { dismissDue, sendDue } from "./actions";
import { assign, succeed } from "./succession";

export { dueNotice } from "./notice";
export { dueFacts, settleDue } from "./settle";

export const DUE_ACTIONS = { sendDue, dismissDue, assign, succeed };
