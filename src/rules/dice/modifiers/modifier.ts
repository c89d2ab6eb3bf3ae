import * as v from "valibot";
import { parsePips } from "../dice-code";
import { integer, MAX_MODIFIER, text } from "../../engine/intent";
import { nameOfItem } from "../../state/items";
import type { Character, Item } from "../../state/state";
import type { Unit } from "../sum";
import type { DisplayText } from "../../state/text";

export type RangeBand = "short" | "medium" | "long";

/** What decides whether a modifier counts for one number. */
export interface Circumstances {
  /** The id of the weapon in use. */
  weapon?: string;
  /** A shot's range to each of its targets. */
  bands?: readonly RangeBand[];
  aimed?: boolean;
  /** Whether the modifier's item was ticked in the dialog. */
  ticked?: boolean;
}

/** One roll serves all of a shot's targets, so a range counts only if they are all at it. */
const isAt = ({ bands = [] }: Circumstances, ...wanted: RangeBand[]) =>
  bands.length > 0 && bands.every((band) => wanted.includes(band));

const CONDITIONS = {
  always: () => true,
  ticked: ({ ticked }) => !!ticked,
  short: (now) => isAt(now, "short"),
  medium: (now) => isAt(now, "medium"),
  long: (now) => isAt(now, "long"),
  far: (now) => isAt(now, "medium", "long"),
  aimed: ({ aimed }) => !!aimed,
  farAimed: (now) => !!now.aimed && isAt(now, "medium", "long"),
  shortOrAimed: (now) => isAt(now, "short") || (!!now.aimed && !!now.bands?.length),
} satisfies Record<string, (now: Circumstances) => boolean>;

export type When = keyof typeof CONDITIONS;
export const WHENS = Object.keys(CONDITIONS) as When[];

/** `to` is the id of a `ModifierTarget`. A code counts in pips. */
export const modifierSchema = v.object({
  to: text,
  value: integer(-MAX_MODIFIER, MAX_MODIFIER),
  when: v.picklist(WHENS),
});

export type Modifier = v.InferOutput<typeof modifierSchema>;

export const counts = ({ when }: Modifier, now: Circumstances) => CONDITIONS[when](now);

/** An item's modifiers, without any that the rules can't read. */
export const modifiersOf = ({ modifiers = [] }: Item) =>
  modifiers.filter((each): each is Modifier => v.is(modifierSchema, each));

/** What an ActiveEffect adds to a target. */
export const effectSchema = v.object({ name: v.string(), to: text, value: integer() });
export type EffectModifier = v.InferOutput<typeof effectSchema>;

/** A signed amount as people type it, if it is within a modifier's limits. */
export function parseAmount(unit: Unit, typed: string): number | undefined {
  const whole = /^[+-]?\d+$/.exec(typed.replace(/[−–]/, "-").replaceAll(" ", ""));
  const value = unit === "code" ? parsePips(typed, { signedDice: true }) : Number(whole?.[0]);
  return value !== undefined && Math.abs(value) <= MAX_MODIFIER ? value : undefined;
}

/** Something that an item can modify. */
export interface ModifierTarget {
  id: string;
  label: DisplayText;
  unit: Unit;
  /** It has no dialog and no range, so its modifiers can only count always. */
  passive?: boolean;
  /** A weapon can modify it. */
  ofWeapon?: boolean;
}

/** A target for each standard skill, and for each of the character's own. */
export function skillTargets(
  standard: readonly Item[],
  character: Character | undefined,
  unit: Unit,
): ModifierTarget[] {
  const skills = [...standard, ...(character?.items.filter(({ type }) => type === standard[0]?.type) ?? [])];
  return [...new Map(skills.map((skill) => [skill.key || skill.id, nameOfItem(skill)]))].map(([id, label]) => ({
    id,
    label,
    unit,
  }));
}
