import type { Intent } from "./intent";
import type { Character, Settings, State } from "./state";

export interface BarValue {
  value: number;
  max: number;
}

/** What comes of typing a value in a bar: an action, or the fields that typing it on the sheet would store. */
export type BarEdit = { intent: Intent } | { fields: Readonly<Record<string, number>> };

/** A number that a token can show as a bar. */
export interface Bar<C extends Character = Character, S extends Settings = Settings> {
  read(state: State<C, S>, character: C): BarValue;
  /** `wanted` is a whole number other than the present value. It is at most `max`, and may be below 0. It may refuse. */
  edit(character: C, wanted: number): BarEdit;
}
