import * as v from "valibot";
import type { Terms } from "../../dice/sum";
import type { DialogField } from "../../engine/action";
import { characters, flag, integer, metres, oneOrMany, text } from "../../engine/intent";
import { malformed } from "../../engine/refusal";
import { NO_COVER } from "../../shared/cover";
import type { Shot } from "../../shared/shots";
import type { Id } from "../../state/state";
import { COVERS } from "../basics";
import type { Weapon } from "../character";
import type { D6Play, D6State } from "../define";
import type { RollModifiers } from "../rolling/modifiers";
import { attackActionSchema } from "./attack-action";
import { precisionSchema } from "./precision";

export const attackSchema = v.strictObject({
  ...attackActionSchema.entries,
  ...precisionSchema.entries,
  at: v.pipe(characters, v.nonEmpty()),
  /** Without it, an unarmed blow. */
  with: v.optional(text),
  second: v.optional(text),
  range: v.optional(oneOrMany(v.nullable(metres))),
  mode: v.optional(v.picklist(["single", "burst", "auto"])),
  bullets: v.optional(integer(0)),
  offHand: flag,
  quickDraw: flag,
  ally: v.optional(text),
  /** What the ally gives. */
  cover: v.optional(oneOrMany(v.nullable(integer()))),
  /** In place of the target's own cover. */
  behind: v.optional(oneOrMany(v.nullable(v.picklist([NO_COVER, ...COVERS])))),
});

export type AttackIntent = v.InferOutput<typeof attackSchema>;

/** One weapon, or a bare hand, against one target. */
export interface AttackOnTarget {
  intent: AttackIntent;
  weapon?: Weapon;
  at: Id;
  /** The target's position among the targets, from 0. */
  targetIndex: number;
  /** Its range and its walls, if it is a shot. */
  shot?: Shot;
}

/** What one rule adds to an attack's roll, difficulty and damage. */
export interface AttackModifiers {
  roll?: RollModifiers;
  difficulty?: Terms;
  damage?: Terms;
}

/** One rule that bears on attacks. Each knows nothing of the others. */
export interface AttackRule {
  fields(state: D6State, intent: Partial<AttackIntent>, weapon?: Weapon): readonly (DialogField | false | undefined)[];
  /** Refuses the attack, or says what this rule does to it. */
  modifiers(play: D6Play, attack: AttackOnTarget): AttackModifiers;
}

/** This target's value in a field that holds one value for all the targets, or one for each. */
export function valueForTarget<Field extends "range" | "cover" | "behind">(
  { intent, targetIndex }: AttackOnTarget,
  field: Field,
) {
  const values: readonly NonNullable<AttackIntent[Field]>[number][] | undefined = intent[field];
  if (!values) return undefined;
  if (values.length !== 1 && values.length !== intent.at.length) {
    malformed("d6.refused.onePerTarget", { field: { text: field }, count: intent.at.length });
  }
  return values[values.length > 1 ? targetIndex : 0] ?? undefined;
}
