import { CHARACTERISTICS } from "../../../rules/cdg/character";
import { ATTRIBUTES } from "../../../rules/d6/character";
import { startsLine, textOf, type Lexeme } from "../text/lexemes";
import { findIn, isConnector, isStatName, statIdOf, weaponOf } from "../vocabulary";

const MAX_LABEL_LEXEMES = 12;
const PRIMARY = new Set<string | undefined>([...ATTRIBUTES, ...CHARACTERISTICS]);

/** Drops a second stat name in brackets: `Fuerza (FUE)` gives `Fuerza`, and `Esquivar (Agi)` gives `Esquivar`. */
export function bareLabel(label: string): string {
  const [, before, inside] = /^([^(]{1,40})\(([^()]{1,20})\)$/.exec(label) ?? [];
  return before && inside && isStatName(before) && isStatName(inside) ? before.trim() : label;
}

/** Whether a label names a D6 attribute or a Comandos characteristic. */
export const isAttribute = (label: string) => PRIMARY.has(statIdOf.d6(label)) || PRIMARY.has(statIdOf.cdg(label));

const isLower = (lexeme?: Lexeme) => /^\p{Ll}/u.test(lexeme?.text ?? "");
const isConnectorWord = (lexeme?: Lexeme) => lexeme?.kind === "word" && isConnector(lexeme.text);

function statNameStart(lexemes: readonly Lexeme[], earliest: number): number | undefined {
  for (let at = earliest; at < lexemes.length; at++) {
    if (lexemes[at]?.kind !== "word" || !/^\p{L}|^1os/u.test(lexemes[at]?.text ?? "") || lexemes[at - 1]?.text === "(")
      continue;
    const label = bareLabel(textOf(lexemes.slice(at)));
    if (!isStatName(label)) continue;
    if (!at) return at;
    // The `A` of `Guardia A` is a letter, not the preposition.
    if (isConnectorWord(lexemes[at - 1]) && !(/^[AEO]$/.test(lexemes[at - 1]?.text ?? "") && isAttribute(label)))
      continue;
    if (isAttribute(label) || lexemes[at - 1]?.kind === "punctuation") return at;
    if (startsLine(lexemes[at]) && !(isLower(lexemes[at]) && weaponOf(label))) return at;
  }
  return undefined;
}

/** Where the label of a value starts, among the words before it. Earlier ones are a name or plain text. */
export function labelStart(lexemes: readonly Lexeme[]): number {
  const earliest = Math.max(0, lexemes.length - MAX_LABEL_LEXEMES);
  const known = statNameStart(lexemes, earliest);
  if (known !== undefined) return known;
  for (let at = lexemes.findLastIndex(({ kind }) => kind !== "punctuation"); at > earliest; at--) {
    const lexeme = lexemes[at];
    if (lexeme?.gap === "\n\n") return at;
    if (!startsLine(lexeme) || lexeme?.kind !== "word") continue;
    const before = lexemes.slice(earliest, at);
    const beganMidLine =
      !before.some(startsLine) &&
      !(weaponOf(textOf(before)) && /^\p{Lu}\p{Ll}+$/u.test(lexeme.text) && !weaponOf(lexeme.text));
    const wrapped =
      beganMidLine ||
      isLower(lexeme) ||
      isConnectorWord(lexeme) ||
      isConnectorWord(lexemes[at - 1]) ||
      /^\d/.test(lexeme.text);
    if (!wrapped) return at;
  }
  return earliest;
}

/** Whether a new line goes on with the name of a weapon, as in `Pistola` and `9 mm`. */
export function continuesWeaponName(line: readonly Lexeme[], next: Lexeme): boolean {
  if (next.gap !== "\n" || line.length > MAX_LABEL_LEXEMES || weaponOf(next.text)) return false;
  const goesOn = /^[\p{Ll}\d.(]/u.test(next.text) || isConnectorWord(line.at(-1)) || /^\p{Lu}+-?\d/u.test(next.text);
  return goesOn && !!findIn(weaponOf, textOf(line));
}
