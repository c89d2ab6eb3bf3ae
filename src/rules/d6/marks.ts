import * as v from "valibot";
import { BATTLEFIELD_MARKS } from "../shared/battlefield";
import { placeSchema } from "../map/geometry";
import { restedMark } from "../shared/campaign/rest";
import { defineMark } from "../state/state";
import type { Term } from "../dice/sum";
import type { HoldableItem } from "./character/equipment";

/** From the lightest to the worst. */
export const WOUND_LEVELS = ["wounded", "severe", "incapacitated", "mortal", "dead"] as const;
export type WoundLevel = (typeof WOUND_LEVELS)[number];

const STANCES = ["partialDefence", "totalDefence"] as const;
/** A dodge that is rolled in advance, and stands until the character's next action. */
export type Stance = (typeof STANCES)[number];

/** `running` is running crouched. */
export const POSTURES = ["standing", "crouched", "running", "prone"] as const;
export type Posture = (typeof POSTURES)[number];

/** What a hit does to a vehicle, from the lightest to the worst. */
export const VEHICLE_DAMAGES = ["dented", "damaged", "crippled", "outOfControl", "destroyed"] as const;
export type VehicleDamage = (typeof VEHICLE_DAMAGES)[number];

/** A copy of a term or an item that a mark keeps. Only the fields that identify it are checked. */
const copyOf = <T>(fields: v.ObjectEntries) => {
  const checked = v.object(fields);
  return v.custom<T>((stored) => v.is(checked, stored));
};

const storedTerm = copyOf<Term>({ id: v.string(), value: v.number(), origin: v.string(), rule: v.string() });
const storedThing = copyOf<HoldableItem>({ id: v.string(), type: v.string(), name: v.string(), key: v.string() });

/** Stored on the holder alone. With `thing`, the hold is on that item of the held character's. */
const holdMark = defineMark("hold", { at: v.string(), thing: v.optional(v.string()) });
export type HoldMark = v.InferOutput<typeof holdMark>;

const gripFields = { at: v.string(), hold: v.string() };
const gripMarks = [
  defineMark("pin", gripFields),
  defineMark("crush", gripFields),
  // `pain` is the lock's damage, as rolled.
  defineMark("lock", { ...gripFields, pain: v.number() }),
  // `gasps` counts the asphyxia rolls made so far.
  defineMark("strangle", { ...gripFields, gasps: v.number() }),
] as const;

/** A pin, crush, lock or strangle. It is stored beside the hold whose id is `hold`, and ends with it. */
export type GripMark = v.InferOutput<(typeof gripMarks)[number]>;

/** Every kind of mark that a d6 character can have. */
export const markSchema = v.variant("kind", [
  // The minutes of the mortally wounded are counted from `time`.
  defineMark("wound", { result: v.picklist(WOUND_LEVELS), time: v.optional(v.number()) }),
  // Medicine took one level off the wounds that came before.
  defineMark("healed", {}),
  // Somebody tried Medicine, and another try before `until` gets a warning.
  defineMark("treated", { until: v.number() }),
  defineMark("scratch", { until: v.number() }),
  defineMark("stunned", { until: v.optional(v.number()) }),
  defineMark("unconscious", { until: v.optional(v.number()) }),
  defineMark("posture", { posture: v.picklist(POSTURES) }),
  defineMark("stance", { stance: v.picklist(STANCES), total: v.number() }),
  defineMark("aim", { at: v.string() }),
  defineMark("allOut", {}),
  defineMark("covering", {
    total: v.number(),
    weapon: v.string(),
    damage: v.pipe(v.array(storedTerm), v.readonly()),
    // On a map it has a circle, and with none it may have a name.
    area: v.optional(v.object({ ...placeSchema.entries, radius: v.number() })),
    name: v.optional(v.string()),
  }),
  // On the one who is helped. `fumbled` is a wild 1, which the GM may turn into a hindrance.
  defineMark("help", { from: v.string(), dice: v.number(), until: v.number(), fumbled: v.optional(v.boolean()) }),
  // Set by the GM.
  defineMark("helpless", {}),
  // Set by the GM outside a round: surprised in the next one.
  defineMark("unaware", {}),
  // Will spend Cojones on the next initiative.
  defineMark("armed", {}),
  holdMark,
  ...gripMarks,
  // Outlives the crush, so that letting go and starting again doesn't crush twice in a round.
  defineMark("hasCrushed", { victim: v.string(), round: v.string() }),
  // A thing on the ground, stored on whoever dropped it.
  defineMark("dropped", { thing: storedThing }),
  defineMark("vehicleDamage", { level: v.picklist(VEHICLE_DAMAGES), until: v.optional(v.number()) }),
  // The attribute, or the skill's key or id, has had its pip since the last award.
  defineMark("improved", { ability: v.string() }),
  restedMark,
  ...BATTLEFIELD_MARKS,
]);

export type D6Mark = v.InferOutput<typeof markSchema>;
