import { isPrimary } from "./labels";
import { isValue, startsLine, textOf, type Token } from "../text/lexemes";
import { isAnd, isConnector, isDamageWord, isTerm, weaponOf } from "../vocabulary";

const MOST_WORDS = 5;
const JOINER = /^(?:[-:=]|de|en|of|in)$/i;

/** A value and the label after it, as in `55 FUE` or `3D de Fuerza`. */
export interface Pair {
  value: Token;
  tokens: Token[];
  label: string;
  known: boolean;
  /** The label is on the next line, as the cells of a row are. */
  apart: boolean;
}

function pairAt(tokens: readonly Token[], at: number): Pair | undefined {
  const [value, second] = [tokens[at], tokens[at + 1]];
  if (!value || !second || !isValue(value) || second.gap === "\n\n") return undefined;
  const apart = startsLine(second);
  if (apart && !startsLine(value)) return undefined;
  const from = at + (JOINER.test(second.text) && !startsLine(tokens[at + 2]) ? 2 : 1);
  const ahead = tokens.slice(from, from + MOST_WORDS);
  const stop = ahead.findIndex((token, index) => token.kind !== "word" || (index > 0 && startsLine(token)));
  const words = stop < 0 ? ahead : ahead.slice(0, stop);
  const pair = (length: number, known: boolean): Pair => {
    return { value, tokens: tokens.slice(at, from + length), label: textOf(words.slice(0, length)), known, apart };
  };
  const term = words.findLastIndex((_word, last) => isTerm(textOf(words.slice(0, last + 1))));
  if (term >= 0) return pair(term + 1, true);
  // A bare number may be prose, as in `2 hijos` or `50 euros`.
  const scores =
    value.kind === "dice" || value.text.endsWith("%") || /^\d\d+ \p{Lu}/u.test(`${value.text} ${second.text}`);
  const named = words.length > 0 && !words.some(({ text }) => isDamageWord(text));
  return scores && named ? pair(words.length, false) : undefined;
}

/** Whether the last label is left with no value, unless it takes the one before it. */
function endsAt(tokens: readonly Token[], at: number, { label }: Pair): boolean {
  const [next, after] = [tokens[at], tokens[at + 1]];
  if (!next || next.gap === "\n\n") return !isValue(next) || !startsLine(after);
  if (isValue(next)) {
    // A list's number, as in `2. Bea`, or a count, as in `2 hijos`.
    const numbers = /^[.)]$/.test(after?.text ?? "") && !startsLine(tokens[at + 2]);
    return startsLine(next) && (numbers || (/^\d$/.test(next.text) && !startsLine(after) && isPrimary(label)));
  }
  if (/^[,;.)\]]$/.test(next.text)) return true;
  if (/^[([]$/.test(next.text)) return !!pairAt(tokens, at + 1) || (isPrimary(label) && !isTerm(after?.text ?? ""));
  if (/^[\p{Ll}:=-]/u.test(next.text) || isConnector(next.text) || isTerm(label + next.text)) return false;
  return startsLine(next) || (isPrimary(label) && next.kind === "word");
}

/**
 * The values from `at` on that each have a label after them. Only the end tells `55 FUE 60 DES` from the middle of
 * `Nadar 55 FUE 60 DES 45`, so they are `whole` if the last label has no other value.
 */
export function pairsFrom(tokens: readonly Token[], at: number): { pairs: Pair[]; end: number; whole: boolean } {
  const pairs: Pair[] = [];
  let end = at;
  for (;;) {
    const between = pairs.length ? (tokens[end]?.text ?? "") : "";
    const from = end + Number(/^[-,/]$/.test(between) || isAnd(between));
    const pair = pairAt(tokens, from);
    if (!pair || (pairs.length && (pair.apart !== pairs[0]?.apart || pair.value.gap === "\n\n"))) break;
    pairs.push(pair);
    end = from + pair.tokens.length;
  }
  const last = pairs.at(-1);
  return { pairs, end, whole: !!last && endsAt(tokens, end, last) };
}

/** Whether they are more than a name or a weapon after a value, where a word before could be that value's label. */
export function outweighLabel(pairs: readonly Pair[]): boolean {
  const [first, last] = [pairs[0], pairs.at(-1)];
  if (!first || !last) return false;
  const opensLine = startsLine(first.value) && !first.apart;
  if (opensLine && (isPrimary(first.label) || (first.known && first === last))) return true;
  // The 2 of `Guardia 2` is no score.
  if (first === last || (!opensLine && /^\d$/.test(first.value.text))) return false;
  return last.known && !weaponOf(last.label);
}
