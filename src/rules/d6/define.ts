import { actionsFor } from "../engine/action";
import { type Intent, type IntentLiteral, uncheckedIntent } from "../engine/intent";
import type { Play } from "../engine/play";
import { Conditions, type StatusDefinition } from "../state/condition";
import type { State } from "../state/state";
import { timedFor } from "../state/time";
import type { D6Character } from "./character";
import type { D6Settings } from "./settings";

export type D6State = State<D6Character, D6Settings>;
export type D6Play = Play<D6Character, D6Settings>;

/** Declares an action, inferring its intent from its schema and its plan from `plan`. */
export const defineAction = actionsFor<D6Character, D6Settings>();

/** An intent as code writes it: one of this ruleset's actions, with any of its fields. */
export type D6IntentFields = IntentLiteral<"d6">;

/** Writes an intent. It fails to compile unless this ruleset has the action, with these fields. */
export const d6Intent: (fields: D6IntentFields) => Intent = uncheckedIntent;

/** The fields of a mark that lasts "for N rounds": the rest of this round and the next N. */
export const forRounds = (state: D6State, rounds: number) =>
  timedFor(state, (rounds + 1) * state.settings.roundSeconds);

export const CONDITIONS = new Conditions<D6Character, D6Settings>("d6");

export type D6Status = StatusDefinition<D6Character, D6Settings>;
