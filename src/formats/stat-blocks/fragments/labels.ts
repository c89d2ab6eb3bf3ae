import { CHARACTERISTICS } from "../../../rules/cdg/character";
import { ATTRIBUTES } from "../../../rules/d6/character";
import { startsLine, textOf, type Token } from "../text/lexemes";
import { findIn, isConnector, isTerm, termOf, weaponOf } from "../vocabulary";

const MOST_LABEL_TOKENS = 12;
const PRIMARY = new Set<string | undefined>([...ATTRIBUTES, ...CHARACTERISTICS]);

/** `Fuerza (FUE)` and `Esquivar (Agi)` are their first word. */
export function bareLabel(label: string): string {
  const [, before, inside] = /^([^(]{1,40})\(([^()]{1,20})\)$/.exec(label) ?? [];
  return before && inside && isTerm(before) && isTerm(inside) ? before.trim() : label;
}

/** An attribute or a characteristic. */
export const isPrimary = (label: string) => PRIMARY.has(termOf.d6(label)) || PRIMARY.has(termOf.cdg(label));

const isLower = (token?: Token) => /^\p{Ll}/u.test(token?.text ?? "");
const leadsOn = (token?: Token) => token?.kind === "word" && isConnector(token.text);

function termStart(run: readonly Token[], earliest: number): number | undefined {
  for (let at = earliest; at < run.length; at++) {
    if (run[at]?.kind !== "word" || !/^\p{L}|^1os/u.test(run[at]?.text ?? "") || run[at - 1]?.text === "(") continue;
    const label = bareLabel(textOf(run.slice(at)));
    if (!isTerm(label)) continue;
    if (!at) return at;
    // The letter of `Guardia A` leads on to nothing.
    if (leadsOn(run[at - 1]) && !(/^[AEO]$/.test(run[at - 1]?.text ?? "") && isPrimary(label))) continue;
    if (isPrimary(label) || run[at - 1]?.kind === "mark") return at;
    if (startsLine(run[at]) && !(isLower(run[at]) && weaponOf(label))) return at;
  }
  return undefined;
}

/** Where the label of a value starts, among the words before it. Any that come earlier are a name or loose text. */
export function labelStart(run: readonly Token[]): number {
  const earliest = Math.max(0, run.length - MOST_LABEL_TOKENS);
  const known = termStart(run, earliest);
  if (known !== undefined) return known;
  for (let at = run.findLastIndex(({ kind }) => kind !== "mark"); at > earliest; at--) {
    const token = run[at];
    if (token?.gap === "\n\n") return at;
    if (!startsLine(token) || token?.kind !== "word") continue;
    const before = run.slice(earliest, at);
    const beganMidLine =
      !before.some(startsLine) &&
      !(weaponOf(textOf(before)) && /^\p{Lu}\p{Ll}+$/u.test(token.text) && !weaponOf(token.text));
    const wrapped = beganMidLine || isLower(token) || leadsOn(token) || leadsOn(run[at - 1]) || /^\d/.test(token.text);
    if (!wrapped) return at;
  }
  return earliest;
}

/** Whether a new line goes on with the name of a weapon, as in `Pistola` and `9 mm`. */
export function wrapsArm(line: readonly Token[], next: Token): boolean {
  if (next.gap !== "\n" || line.length > MOST_LABEL_TOKENS || weaponOf(next.text)) return false;
  const goesOn = /^[\p{Ll}\d.(]/u.test(next.text) || leadsOn(line.at(-1)) || /^\p{Lu}+-?\d/u.test(next.text);
  return goesOn && !!findIn(weaponOf, textOf(line));
}
