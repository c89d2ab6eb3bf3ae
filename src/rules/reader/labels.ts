import { CHARACTERISTICS } from "../cdg/character";
import { ATTRIBUTES } from "../d6/character";
import { startsLine, textOf, type Token } from "./tokens";
import { isConnector, isTerm, termOf, weaponOf } from "./vocabulary";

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
    const label = bareLabel(textOf(run.slice(at)));
    if (run[at]?.kind !== "word" || !isTerm(label) || run[at - 1]?.text === "(") continue;
    if (!at) return at;
    if (leadsOn(run[at - 1])) continue;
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
    const beganMidLine = !run.slice(earliest, at).some(startsLine);
    const wrapped = beganMidLine || isLower(token) || leadsOn(token) || leadsOn(run[at - 1]) || /^\d/.test(token.text);
    if (!wrapped) return at;
  }
  return earliest && Math.max(0, run.findLastIndex(startsLine));
}
