import * as v from "valibot";
import type { DialogField } from "../../core/action";
import { flag, integer } from "../../core/intent";
import type { Id } from "../../core/state";
import type { Terms } from "../../core/sum";
import { i18n } from "../../core/text";
import type { D6Play, D6State } from "../game";
import { signed } from "../phrases";
import { postureOf } from "../postures";
import type { RollModifiers } from "../rolling/modifiers";
import { term } from "../settings";

const LOCATIONS = ["head", "limb", "hand", "heart", "eye"] as const;

/** The fields of everything that is rolled against Defence, but for covering fire. */
export const precise = v.object({
  visibility: v.optional(integer()),
  location: v.optional(v.picklist(LOCATIONS)),
  stun: flag,
});
type Precise = v.InferOutput<typeof precise>;

export function visibilityField({ settings: { leastVisibility: least, mostVisibility: most } }: D6State): DialogField {
  const [label, hint] = [i18n("d6.term.visibility"), i18n("d6.hint.visibility", { least, most })];
  return { type: "number", name: "visibility", label, hint, min: 0, max: most, placeholder: 0, more: true };
}

export function preciseFields(state: D6State): DialogField[] {
  const { settings } = state;
  const places = LOCATIONS.map((value) => ({
    value,
    label: i18n("d6.option.location", {
      place: i18n(`d6.location.${value}`),
      difficulty: signed(settings[value]),
      damage: signed(settings[`${value}Damage`], "code"),
    }),
  }));
  const choices = [{ value: undefined, label: i18n("d6.location.none") }, ...places];
  const hint = i18n("d6.hint.stun", { difficulty: signed(settings.stun) });
  return [
    visibilityField(state),
    { type: "select", name: "location", label: i18n("d6.field.location"), choices, more: true },
    { type: "toggle", name: "stun", label: i18n("d6.term.stun"), hint, more: true },
  ];
}

/** Visibility: poor light or a moving target adds nothing, or something within the limits. */
function visibilityTerm(play: D6Play, value: number | undefined) {
  if (!value) return undefined;
  const { leastVisibility: least, mostVisibility: most } = play.settings;
  if (value < least || value > most) play.forbid("d6.refused.visibility", { value, least, most });
  return term(play.settings, "visibility", value);
}

/** What visibility, a called shot and trying to stun do. Stunning also goes to `planDamage`. */
export function precision(play: D6Play, { visibility, location, stun }: Precise): { difficulty: Terms; damage: Terms } {
  const { settings } = play;
  return {
    difficulty: [
      visibilityTerm(play, visibility),
      location && term(settings, location),
      stun && term(settings, "stun"),
    ],
    damage: [location && term(settings, `${location}Damage`)],
  };
}

/** Postures: dice for a blow from above at somebody on the ground. */
export function overProne(play: D6Play, by: Id, at: Id): RollModifiers {
  const above = postureOf(play.get(by)) === "standing" && postureOf(play.get(at)) === "prone";
  return { dice: [above && term(play.settings, "overProne")] };
}

/** What a manoeuvre gets only where it rolls against Defence. */
export const againstDefence = (play: D6Play, intent: Precise & { by: Id }, at: Id) => ({
  roll: overProne(play, intent.by, at),
  ...precision(play, intent),
});
