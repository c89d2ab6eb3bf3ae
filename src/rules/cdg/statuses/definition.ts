import type { Id } from "../../state/state";
import type { DisplayText } from "../../state/text";
import type { Tone } from "../../engine/trace";
import type { CdgCharacter } from "../character";
import type { CdgPlay, CdgState } from "../define";

/** A status on a token: when it shows, and what happens when the GM toggles its icon. */
export interface StatusDefinition {
  tone: Tone;
  /** For their own character only. */
  playerMayToggle?: boolean;
  isActive(state: CdgState, character: CdgCharacter): boolean;
  /** Where a label says more than the status's name, or there are several, as with wounds. */
  labels?(state: CdgState, character: CdgCharacter): DisplayText[];
  start(play: CdgPlay, who: Id): void;
  end(play: CdgPlay, who: Id): void;
}
