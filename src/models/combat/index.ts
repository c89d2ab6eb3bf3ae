import type { Entry, Round, Slot } from "../../rules/state/state";
import { records, strings, textField } from "../fields";

const { NumberField } = foundry.data.fields;

const combatSchema = () => ({
  /** The present round, or 0. The document's own `round` and `turn` only mirror what is here. */
  number: new NumberField({ required: true, nullable: false, integer: true, min: 0, initial: 0 }),
  entries: records<Entry>(),
  spent: records<Slot>(),
  /** The commit order of the last initiative rolled here. A character in several combats fights in the latest. */
  rolled: new NumberField({ required: true, nullable: false, integer: true, min: 0, initial: 0 }),
  /** The level of poor light or smoke, or blank. */
  light: textField(),
  applied: strings(),
});

export class CombatData extends foundry.abstract.TypeDataModel<ReturnType<typeof combatSchema>, Combat.Implementation> {
  static override defineSchema = combatSchema;
}

declare module "fvtt-types/configuration" {
  interface DataModelConfig {
    Combat: { base: typeof CombatData };
  }
}

/** Null until the combat starts, and after it ends. */
export function roundOfCombat({ system }: Combat.Implementation): Round | null {
  const { number, entries, spent } = system;
  return number ? { number, entries, spent } : null;
}

interface Ranked {
  _id: string | null;
  initiative: number | null;
}

/** The order of `combat.turns`, which we must know ahead of a write to point `turn` at the right combatant. */
export const byInitiative = (a: Ranked, b: Ranked) =>
  (b.initiative ?? -1e9) - (a.initiative ?? -1e9) || ((a._id ?? "") > (b._id ?? "") ? 1 : -1);
