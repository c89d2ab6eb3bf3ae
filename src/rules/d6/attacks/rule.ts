import * as v from "valibot";
import type { Field } from "../../core/action";
import { flag, metres, text, whole } from "../../core/intent";
import type { Terms } from "../../core/sum";
import type { Weapon } from "../character";
import type { D6Play, D6State } from "../game";
import type { RollModifiers } from "../rolling/modifiers";
import { acting } from "../turn";

export const attackSchema = v.strictObject({
  ...acting.entries,
  at: text,
  /** Without it, an unarmed blow. */
  with: v.optional(text),
  range: v.optional(metres),
  visibility: v.optional(whole()),
  cojones: flag,
});

type AttackIntent = v.InferOutput<typeof attackSchema>;

/** One rule that bears on attacks. Each knows nothing of the others. */
export interface AttackRule {
  fields?(state: D6State, intent: Partial<AttackIntent>, weapon?: Weapon): readonly Field[];
  /** Refuses the attack, or says what this rule does to it. */
  modifiers(
    play: D6Play,
    intent: AttackIntent,
    weapon?: Weapon,
  ): { roll?: RollModifiers; difficulty?: Terms; damage?: Terms };
}
