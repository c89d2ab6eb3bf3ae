import * as v from "valibot";
import { sourceOf } from "../../platform/documents";
import { RULESETS } from "../../rules";
import { parseAmount, type EffectModifier } from "../../rules/dice/modifiers/modifier";
import type { Character } from "../../rules/state/state";
import { rulesetOfType } from "../document-types";

/** What each kind of change makes of a value, in the order in which Foundry applies them by default. */
const OPERATIONS: Readonly<Record<string, (value: number, amount: number) => number>> = {
  add: (value, amount) => value + amount,
  subtract: (value, amount) => value - amount,
  downgrade: Math.min,
  upgrade: Math.max,
  override: (_value, amount) => amount,
};

/** v14 names a change's `type`, where v13 numbers its `mode`. */
const MODES: Readonly<Record<number, string>> = { 2: "add", 3: "downgrade", 4: "upgrade", 5: "override" };

const changeSchema = v.object({
  key: v.string(),
  value: v.unknown(),
  mode: v.optional(v.number()),
  type: v.optional(v.string()),
});

function changesOf(effect: ActiveEffect.Implementation) {
  const { changes, system } = sourceOf<{ changes?: unknown[]; system?: { changes?: unknown[] } }>(effect);
  return (system?.changes ?? changes ?? [])
    .filter((change) => v.is(changeSchema, change))
    .filter(({ key }) => key.startsWith("system."))
    .map(({ key, value, mode = 0, type = MODES[mode] ?? "" }) => ({
      name: effect.name,
      key,
      value: String(value),
      type,
    }));
}

/** A change to the actor's `system` that the rules can't follow. */
export interface UnreadChange {
  kind: "effect";
  name: string;
  value: string;
}

/** An actor's active effects, each change as the amount that it adds to the stored value. */
export function readEffects(actor: Actor.Implementation, character: Character) {
  const ruleset = RULESETS.find(({ id }) => id === rulesetOfType(actor.type));
  const order = Object.keys(OPERATIONS);
  const changes = [...actor.allApplicableEffects()]
    .filter(({ active }) => active)
    .flatMap(changesOf)
    .toSorted((a, b) => order.indexOf(a.type) - order.indexOf(b.type));
  const effects: EffectModifier[] = [];
  const unread: UnreadChange[] = [];
  for (const { name, key, value, type } of changes) {
    const base = ruleset?.modifiers.baseOf(character, key.replace("system.", ""));
    const amount = base && parseAmount(base.unit, value);
    const operation = order.includes(type) ? OPERATIONS[type] : undefined;
    if (!base || amount === undefined || !operation) {
      unread.push({ kind: "effect", name, value: `${key} ${value}` });
      continue;
    }
    const now = effects.reduce((total, each) => total + (each.to === base.to ? each.value : 0), base.value);
    effects.push({ name, to: base.to, value: operation(now, amount) - now });
  }
  return { effects, unread };
}
