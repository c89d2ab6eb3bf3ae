import * as v from "valibot";
import type { DialogField } from "../../engine/action";
import { text } from "../../engine/intent";
import { impossible } from "../../engine/refusal";
import type { Id } from "../../state/state";
import { i18n } from "../../state/text";
import { attackActionSchema, planAttackAction, type PlannedAttackAction } from "../attacks/attack-action";
import { precisionSchema } from "../attacks/precision";
import type { D6Play, D6State } from "../define";
import { availableManoeuvres } from "./buttons";
import { GRAPPLING_RULING, type TargetedManoeuvre } from "./text";

/** The fields of every manoeuvre that spends an action. */
export const manoeuvreSchema = v.object({ ...attackActionSchema.entries, ...precisionSchema.entries, at: text });
export type ManoeuvreIntent = v.InferOutput<typeof manoeuvreSchema>;

export const targetField = {
  type: "character",
  name: "at",
  label: i18n("d6.field.target"),
} as const satisfies DialogField;

/** The target field of a manoeuvre that needs a hold. It lists only those on whom it can be used. */
export function holdTargetField(state: D6State, manoeuvre: TargetedManoeuvre, by?: Id) {
  const character = by === undefined ? undefined : state.find(by);
  const among = (character && availableManoeuvres(state, character).get(manoeuvre)) ?? [];
  return { ...targetField, among, ...(manoeuvre === "escape" && { label: i18n("d6.grappling.field.holder") }) };
}

/** Plans the action that a manoeuvre spends. `using` has the ids of the items that it is done with. */
export function planManoeuvre(play: D6Play, intent: ManoeuvreIntent, using?: readonly string[]): PlannedAttackAction {
  const { by, at } = intent;
  if (play.get(by) === play.get(at)) impossible("d6.refused.ownTarget", { who: { who: by } });
  return planAttackAction(play, intent, [at], using);
}

/** Grappling: notes that visibility, a called shot or stunning was ignored, since no roll is made against Defence. */
export function noteIgnoredOptions(play: D6Play, { by, visibility, location, stun }: ManoeuvreIntent): void {
  if (!visibility && !location && !stun) return;
  play.note(i18n("d6.grappling.note.noDifficulty"), { who: by, source: GRAPPLING_RULING });
}
