import type { Answer } from "../../rules/core/answers";
import type { Ruleset } from "../../rules/core/ruleset";
import type { Character, Settings, State } from "../../rules/core/state";
import type { Line } from "../../rules/core/trace";

export type Fact = string | number | boolean | readonly (string | number)[];
export type Facts = Record<string, Fact>;

/** How replay files speak of one ruleset. In a replay, a character's id is their name. */
export interface ReplayAdapter<C extends Character = Character, S extends Settings = Settings> {
  ruleset: Ruleset<C, S>;
  /** Builds a member of the cast, with item ids from `derivedId`. Bad fields are refused as `malformed`. */
  character(name: string, fields: unknown): C;
  /** Splits a step, already without its `rolls` and `expect`, into the intent and the choices that go with it. */
  step(fields: Readonly<Record<string, unknown>>): { intent: unknown; answers: Answer[] };
  /** Every fact but `refused`, `X.carries` and `X.WEAPON.ammo`, read from the state and from what the card shows. */
  facts(state: State<C, S>, trace: readonly Line[]): Facts;
}
