import * as v from "valibot";
import type { Terms } from "../dice/sum";
import type { DialogField } from "../engine/action";
import type { Keyed } from "../engine/answers";
import { characters, integer, newIntent, text } from "../engine/intent";
import type { Play } from "../engine/play";
import { malformed } from "../engine/refusal";
import type { ActionButton } from "../engine/ruleset";
import type { State } from "../state/state";
import { i18n, secretWord } from "../state/text";

/** What both games' hazards share: damage with no attacker, on any number of characters. */

const MAX_DAMAGE = 10_000;

/** The dialog gives a number as text. */
const asNumber = (damage: unknown) =>
  typeof damage === "string" && /^\s*\d+\s*$/.test(damage) ? Number(damage) : damage;

export const hazardSchema = v.object({
  at: v.pipe(characters, v.nonEmpty()),
  /** Dice, or a number. */
  damage: v.pipe(v.unknown(), v.transform(asNumber), v.union([integer(0, MAX_DAMAGE), text])),
  /** What it is, in the GM's words. */
  label: v.optional(text),
});

export const HAZARD = {
  gmOnly: true,
  listsEach: true,
  icon: "triangle-exclamation",
  vehicles: ["at"],
  title: (_state: State, intent: object) =>
    "label" in intent && typeof intent.label === "string" ? { text: intent.label } : i18n("hazards.title"),
};

export const victimsField: DialogField = { type: "character", name: "at", label: i18n("hazards.victims"), many: true };

/** `example` is some dice, as the game writes them. */
export const hazardFields = (example: string): DialogField[] => [
  victimsField,
  {
    type: "text",
    name: "damage",
    label: i18n("hazards.damage"),
    hint: i18n("hazards.hint", { example: { text: example } }),
    placeholder: example,
  },
  { type: "text", name: "label", label: i18n("hazards.label") },
];

export const refuseDamage = (typed: string, example: string, most: number): never =>
  malformed("hazards.refused", { typed: { text: typed }, example: { text: example }, most });

export const FIXED_DAMAGE_NOTE = "hazards.fixed";

/** Puts on the card an amount of damage that was not rolled, and gives it. */
export function noteFixedDamage(play: Play, keyed: Keyed, terms: Terms): number {
  const { who } = keyed;
  const sum = play.total(keyed, terms);
  play.note(i18n(FIXED_DAMAGE_NOTE, { who: { who }, amount: secretWord("total", who, sum.value) }), { who, sum });
  return sum.value;
}

export const hazardButton = (): ActionButton => ({
  group: "gm",
  intent: newIntent({ do: "hazard" }),
  label: i18n("hazards.title"),
  hint: i18n("hazards.buttonHint"),
  icon: HAZARD.icon,
});
