import type { StatusKind } from "../../engine/ruleset";
import type { DisplayText } from "../../state/text";
import type { Tone } from "../../engine/trace";
import type { D6Character } from "../character";
import type { D6Play, D6State } from "../define";

/** A status on a token: when it shows, and what toggling its icon does. */
export interface StatusDefinition extends StatusKind {
  tone: Tone;
  /** For their own character only. */
  playerMayToggle?: boolean;
  /** Only vehicles have it, and they have no other. */
  ofVehicles?: boolean;
  isActive(state: D6State, character: D6Character): boolean;
  /** Where the label says more than the status's name. */
  label?(state: D6State, character: D6Character): DisplayText;
  /** Called only when `active` differs from `isActive`. */
  toggle(play: D6Play, character: D6Character, active: boolean): void;
}
