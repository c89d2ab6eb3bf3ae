import * as v from "valibot";
import type { Origin } from "../dice/sum";
import { actionsFor } from "../engine/action";
import { integer } from "../engine/intent";
import type { Play } from "../engine/play";
import type { Tone } from "../engine/trace";
import { placeSchema } from "../map/geometry";
import type { NumberSetting, RuleSource, SettingDefinitions, SettingsOf } from "../state/settings";
import { type Character, defineMark, type Id, type Mark, type Settings, type State } from "../state/state";
import { type DisplayText, formatSigned, i18n } from "../state/text";

/** What both games' battlefields have in common: their settings, their marks, and what each must supply. */

const numberSetting = (rule: string, origin: Origin, value: number, min: number, max: number): NumberSetting => ({
  rule,
  origin,
  unit: "number",
  value,
  min,
  max,
});

export const BATTLEFIELD_SETTINGS = {
  reachMetres: numberSetting("map", "ruling", 3, 1, 100),
  shortThrowMetres: numberSetting("explosives", "ruling", 10, 1, 1000),
  mediumThrowMetres: numberSetting("explosives", "ruling", 20, 1, 1000),
  longThrowMetres: numberSetting("explosives", "ruling", 40, 1, 1000),
  mostOffPercent: numberSetting("explosives", "ruling", 50, 0, 100),
  secondZonePercent: numberSetting("explosives", "opend6", 50, 0, 100),
  thirdZonePercent: numberSetting("explosives", "opend6", 25, 0, 100),
  coverZones: numberSetting("explosives", "ruling", 1, 0, 3),
  hazard: { rule: "hazards", origin: "gm" },
  explosive: { rule: "explosives", origin: "opend6" },
} as const satisfies SettingDefinitions;

/** The rows of those settings' tables, lowest first. */
export const BATTLEFIELD_LADDERS = [
  ["shortThrowMetres", "mediumThrowMetres", "longThrowMetres"],
  ["thirdZonePercent", "secondZonePercent"],
  ["twilight", "night", "darkness"],
];

/** The source of a note that applies one of our rulings. */
export const rulingOn = (rule: string): RuleSource => ({ rule, origin: "ruling" });

/** On an occupant of the vehicle `at`. Seat 0 is the driver's. */
const aboardMark = defineMark("aboard", { at: v.string(), seat: integer(0) });

const coverMark = defineMark("cover", { level: v.string() });

/** An explosive that has been set, stored on whoever set it. With no `until`, it has a trigger in place of a fuse. */
export const chargeMark = defineMark("charge", {
  explosive: v.object({
    type: v.string(),
    key: v.string(),
    name: v.string(),
    renamed: v.boolean(),
    damage: v.string(),
    zone1: v.number(),
    zone2: v.number(),
    zone3: v.number(),
  }),
  place: v.optional(placeSchema),
  until: v.optional(v.number()),
});
export type ChargeMark = v.InferOutput<typeof chargeMark>;

/** Says that a charge will not go off. It is veiled from every player. */
const dudMark = defineMark("dud", { charge: v.string() });

/** The distances of a chase, nearest first. */
export const DISTANCES = ["contact", "short", "medium", "long", "escaped"] as const;
export type Distance = (typeof DISTANCES)[number];

/** A chase, kept on the pursuer. Each round replaces the mark. */
export const chaseMark = defineMark("chase", {
  /** The quarry. */
  at: v.string(),
  distance: v.picklist(DISTANCES),
  /** The starting distance, and the distance after each earlier round. */
  before: v.array(v.picklist(DISTANCES)),
  /** The pursuer's skill. */
  skill: v.string(),
  /** The quarry's skill. */
  against: v.string(),
  over: v.boolean(),
});
export type ChaseMark = v.InferOutput<typeof chaseMark>;

export const BATTLEFIELD_MARKS = [aboardMark, coverMark, chargeMark, dudMark, chaseMark] as const;

/** The kinds of mark that tie a character to a place, and that a copy of them loses. */
export const PLACE_MARKS = ["cover", "charge", "dud"];

/** A character of either game, as these rules read them. */
export interface FieldCharacter extends Character {
  marks: readonly (v.InferOutput<(typeof BATTLEFIELD_MARKS)[number]> | Mark)[];
}

export type FieldSettings = SettingsOf<typeof BATTLEFIELD_SETTINGS> & { readonly roundSeconds: number };
export type FieldState = State<FieldCharacter, FieldSettings>;
export type FieldPlay = Play<FieldCharacter, FieldSettings>;

export const defineFieldAction = actionsFor<FieldCharacter, FieldSettings>();

/** What differs between the two games. */
export interface Game {
  /** The ruleset's id, under which its settings are labelled. */
  id: string;
  /** The levels of cover, weakest first. Each has the setting `LEVELCover`, and one of them is `half`. */
  covers: readonly string[];
  /** Whether nothing more can happen to somebody: they are dead, or a wreck. */
  isGone(character: Character): boolean;
}

/** A setting's label with its value, for a list to choose from. */
export const settingLabel = ({ id }: Game, settings: Settings, name: string) =>
  i18n("battlefield.withValue", { name: i18n(`${id}.term.${name}`), value: formatSigned(Number(settings[name])) });

/** A status that both games have: when it shows, and what toggling its icon does. */
export interface FieldStatus {
  tone: Tone;
  isActive(this: void, state: FieldState, character: FieldCharacter): boolean;
  label(this: void, state: FieldState, character: FieldCharacter): DisplayText;
  start(this: void, play: FieldPlay, who: Id): void;
  end(this: void, play: FieldPlay, who: Id): void;
}
