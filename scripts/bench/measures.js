import { odds, replay } from "./rules.js";
import { crowd, exchange, size, writes } from "./table.js";

/** Each yields rows of `{ measure, target, result, met }`. */
export const MEASURES = { size, writes, exchange, crowd, replay, odds };
