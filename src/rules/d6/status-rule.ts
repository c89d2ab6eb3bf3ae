import type { StatusKind } from "../core/ruleset";
import type { DisplayText } from "../core/text";
import type { Tone } from "../core/trace";
import type { D6Character } from "./character";
import type { D6Play, D6State } from "./game";

export interface StatusRule extends StatusKind {
  tone: Tone;
  /** A player may switch it for their own character. */
  free?: boolean;
  holds(state: D6State, character: D6Character): boolean;
  /** Where the label says more than the status's name. */
  label?(state: D6State, character: D6Character): DisplayText;
  /** Called only when `active` differs from what holds. */
  toggle(play: D6Play, character: D6Character, active: boolean): void;
}
