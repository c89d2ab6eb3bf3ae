import type { Answer } from "../../rules/engine/answers";
import type { Change } from "../../rules/engine/changes";
import type { Ruleset } from "../../rules/engine/ruleset";
import type { Character, Settings, State } from "../../rules/state/state";
import type { Line } from "../../rules/engine/trace";

/** A value that a step's `expect` can check, and that `asalto replay --json` prints. */
export type Fact = string | number | boolean | readonly (string | number)[];
export type Facts = Record<string, Fact>;

/** What replay files need to know about one ruleset. In a replay, a character's id is their name. */
export interface ReplayAdapter<C extends Character = Character, S extends Settings = Settings> {
  ruleset: Ruleset<C, S>;
  /** Builds a character from an entry of `cast`, with item ids from `derivedId`. Refuses bad fields as `malformed`. */
  character(name: string, fields: unknown): C;
  /** Splits a step, already without its `rolls` and `expect`, into the intent and the choices that go with it. */
  step(fields: Readonly<Record<string, unknown>>): { intent: unknown; answers: Answer[] };
  /** Every fact but the battlefield's, `refused`, `X.carries` and `X.WEAPON.ammo`, read from the state and from what the card shows. */
  facts(state: State<C, S>, trace: readonly Line[], changes?: readonly Change[]): Facts;
}
