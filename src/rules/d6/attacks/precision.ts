import * as v from "valibot";
import type { Field } from "../../core/action";
import { flag, whole } from "../../core/intent";
import type { Id } from "../../core/state";
import type { Terms } from "../../core/sum";
import { say } from "../../core/words";
import { term } from "../figures";
import type { D6Play, D6State } from "../game";
import { signed } from "../phrases";
import { postureOf } from "../postures";
import type { RollModifiers } from "../rolling/modifiers";

const LOCATIONS = ["head", "limb", "hand", "heart", "eye"] as const;

/** The fields of everything that is rolled against Defence, but for covering fire. */
export const precise = v.object({
  visibility: v.optional(whole()),
  location: v.optional(v.picklist(LOCATIONS)),
  stun: flag,
});
type Precise = v.InferOutput<typeof precise>;

export function visibilityField({ settings: { leastVisibility: least, mostVisibility: most } }: D6State): Field {
  const [label, hint] = [say("d6.term.visibility"), say("d6.hint.visibility", { least, most })];
  return { type: "number", name: "visibility", label, hint, min: 0, max: most, placeholder: 0, more: true };
}

export function preciseFields(state: D6State): Field[] {
  const { settings } = state;
  const places = LOCATIONS.map((value) => ({
    value,
    label: say("d6.option.location", {
      place: say(`d6.location.${value}`),
      difficulty: signed(settings[value]),
      damage: signed(settings[`${value}Damage`], "code"),
    }),
  }));
  const choices = [{ value: undefined, label: say("d6.location.none") }, ...places];
  const hint = say("d6.hint.stun", { difficulty: signed(settings.stun) });
  return [
    visibilityField(state),
    { type: "select", name: "location", label: say("d6.field.location"), choices, more: true },
    { type: "toggle", name: "stun", label: say("d6.term.stun"), hint, more: true },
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
