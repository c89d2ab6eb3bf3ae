import { odds, replay } from "./rules.js";
import { crowd, exchange, round, size, tracker, writes } from "./table.js";

/** Each yields rows of `{ measure, target, result, met }`. */
export const MEASURES = { size, writes, exchange, round, tracker, crowd, replay, odds };
