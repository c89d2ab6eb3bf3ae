import type { Intent } from "../../engine/intent";
import type { Character, Id, Settings, State } from "../../state/state";
import type { DisplayText } from "../../state/text";

/** One way in which a character can attack. */
export interface AttackOption {
  /** It lacks its target and range. */
  intent: Intent;
  label: DisplayText;
  /** The weapon's longest range, in metres. A blow has none. */
  range?: number;
  /** What the weapon needs first: unjamming or reloading. */
  readying?: Intent;
}

/** How a ruleset's characters fight when nobody chooses for them. Each list is tried in order. */
export interface Tactics<C extends Character = Character, S extends Settings = Settings> {
  /** What goes before any attack, such as the way out of a hold. */
  urgent?(state: State<C, S>, character: C): readonly Intent[];
  attacks(state: State<C, S>, character: C): readonly AttackOption[];
  /** An attack as its dialog would start, once it has a target. */
  aimed?(state: State<C, S>, attack: Intent): Intent;
  /** What the order to defend means. `nearest` is the nearest enemy, if there is one. */
  defences(state: State<C, S>, character: C, nearest: Id | undefined): readonly Intent[];
  /** The settings that make a fight run with no GM to decide anything. */
  unattended?: Partial<S>;
}
