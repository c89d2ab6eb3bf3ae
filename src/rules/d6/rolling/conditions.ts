import type { D6Character } from "../character";
import type { D6State } from "../game";
import { proneModifiers } from "../postures";
import { stunModifiers } from "../senses";
import { woundModifiers } from "../wounds";
import type { RollModifiers } from "./modifiers";
import type { RollSpec } from "./pool";

type Condition = (state: D6State, character: D6Character, roll: RollSpec) => RollModifiers;

/** What follows a character into every roll of an attribute or skill. */
export const CONDITIONS: readonly Condition[] = [proneModifiers, woundModifiers, stunModifiers];
