import * as v from "valibot";
import type { DialogField } from "../../core/action";
import { text } from "../../core/intent";
import { impossible } from "../../core/refusal";
import type { Id } from "../../core/state";
import { i18n } from "../../core/text";
import { assaulting, planAssault, type Assault } from "../attacks/assault";
import { precise } from "../attacks/precision";
import type { D6Play, D6State } from "../game";
import { openManoeuvres } from "./offers";
import type { TargetedManoeuvre } from "./words";

/** The fields of every manoeuvre that spends an action. */
export const manoeuvring = v.object({ ...assaulting.entries, ...precise.entries, at: text });
export type Manoeuvring = v.InferOutput<typeof manoeuvring>;

export const targetField = {
  type: "character",
  name: "at",
  label: i18n("d6.field.target"),
} as const satisfies DialogField;

/** For a manoeuvre that needs a hold: only those on whom it is open. */
export function partnerField(state: D6State, manoeuvre: TargetedManoeuvre, by?: Id) {
  const character = by === undefined ? undefined : state.find(by);
  const among = (character && openManoeuvres(state, character).get(manoeuvre)) ?? [];
  return { ...targetField, among, ...(manoeuvre === "escape" && { label: i18n("d6.grappling.field.holder") }) };
}

export function planManoeuvre(play: D6Play, intent: Manoeuvring, using?: readonly string[]): Assault {
  const { by, at } = intent;
  if (play.get(by) === play.get(at)) impossible("d6.refused.ownTarget", { who: { who: by } });
  return planAssault(play, intent, [at], using);
}

/** Grappling: visibility, called shots and stunning have no Defence to bear on. The card says that they were left out. */
export function noteIgnored(play: D6Play, { by, visibility, location, stun }: Manoeuvring): void {
  if (!visibility && !location && !stun) return;
  play.note(i18n("d6.grappling.note.noDifficulty"), { who: by, source: { rule: "grappling", origin: "ruling" } });
}
