import type { Character, Item as RulesItem, State } from "../rules/core/state";
import type { Field, FieldOf } from "./form/fields";

/** Something to roll, with its value beside it. */
export interface Check {
  /** What the intent calls it. */
  skill: string;
  name: string;
  field: Field;
  /** A skill's item. */
  item?: string;
}

export interface SkillGroup {
  id: string;
  /** Either a heading, or the attribute that the skills rest on. */
  title?: string;
  attribute?: Check;
  skills: Check[];
}

/** A number of the header, with its maximum if it has one. */
export interface Vital {
  now: Field;
  most?: Field;
}

/** What a row says of a weapon, a piece of armour or gear. */
export interface Summary {
  facts: string[];
  /** What changes in play: bullets, a quantity, whether it is worn. */
  field?: Field;
  most?: number;
}

export interface Section {
  title?: string;
  fields: Field[];
}

export interface ActorInput<C extends Character> {
  character: C;
  state: State<C>;
  field: FieldOf<C>;
  fieldOf: <I extends RulesItem>(item: I) => FieldOf<I>;
}

/** What one ruleset's sheets show. The templates are the same for both. */
export interface Layout<C extends Character = Character> {
  ruleset: string;
  /** The icon beside what can be rolled. */
  die: string;
  weapon: string;
  skill: string;
  /** Each has a list on the equipment tab. */
  carried: readonly string[];
  vitals(input: ActorInput<C>): Vital[];
  attributes(input: ActorInput<C>): Check[];
  skills(input: ActorInput<C>, attributes: readonly Check[]): SkillGroup[];
  /** Fields for the top of the profile tab. */
  profile?(input: ActorInput<C>): Field[];
  summary(input: ActorInput<C>, item: C["items"][number]): Summary;
  /** An item's own sheet. */
  sections(fieldOf: ActorInput<C>["fieldOf"], item: C["items"][number], owner: C | undefined): Section[];
}
