import { actionsFor } from "../engine/action";
import { type Intent, type IntentLiteral, uncheckedIntent } from "../engine/intent";
import type { Play } from "../engine/play";
import { Conditions, type StatusDefinition } from "../state/condition";
import type { State } from "../state/state";
import type { CdgCharacter } from "./character";
import type { CdgSettings } from "./settings";

export type CdgState = State<CdgCharacter, CdgSettings>;
export type CdgPlay = Play<CdgCharacter, CdgSettings>;

/** Declares an action of this ruleset, inferring the types of its intent and its plan. */
export const defineAction = actionsFor<CdgCharacter, CdgSettings>();

/** Writes an intent. It fails to compile unless this ruleset has the action, with these fields. */
export const cdgIntent: (fields: IntentLiteral<"cdg">) => Intent = uncheckedIntent;

export const CONDITIONS = new Conditions<CdgCharacter, CdgSettings>("cdg");

export type CdgStatus = StatusDefinition<CdgCharacter, CdgSettings>;
