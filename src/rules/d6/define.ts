import { actionsFor } from "../engine/action";
import { uncheckedIntent, type Intent, type IntentLiteral } from "../engine/intent";
import type { Play } from "../engine/play";
import type { State } from "../state/state";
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
