import type { Lexeme } from "../text/lexemes";
import type { Heading } from "../vocabulary";

/** A label with its value, such as `Fuerza 3D`, or a stretch of text that has no value. */
export interface Fragment {
  label: string;
  /** In capitals and without spaces. Blank for plain text. */
  value: string;
  /** The value is a dice code. */
  dice: boolean;
  /** The whole fragment as the user wrote it. */
  typed: string;
  /** The word "damage" came with the value. */
  damage: boolean;
  /** The heading that it comes under. */
  heading: Heading | undefined;
  /** The white space before it. */
  gap: Lexeme["gap"];
  bracketed: boolean;
}
