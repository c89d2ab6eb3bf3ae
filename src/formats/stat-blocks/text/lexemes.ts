import { isTerm, isUnit } from "../vocabulary";

export interface Token {
  kind: "dice" | "number" | "word" | "mark";
  text: string;
  /** What comes before it. */
  gap: "" | " " | "\n" | "\n\n";
}

/** One space or one line break: a code may be wrapped anywhere. */
const GAP = "[ \\n]?";
const END = "(?![\\p{L}\\d])";
const PIPS = `(?:${GAP}(?:\\+${GAP}\\d{1,2}|-\\d{1,2}|-${GAP}[12])${END}(?! ?(?:%|mm|balas)))?`;
const ROLL = `(?:\\d{1,3}(?:${GAP}d(?=6|${END})|d)(?:\\d{1,3})?|(?<=[ (:/])d(?:4|6|8|10|12|20)(?![^\\n]{0,30}:))${END}${PIPS}`;
const BONUS = `(?:bd|db|fue|fuerza|str)${GAP}\\+${GAP}`;
const DICE = `${BONUS}(?:${ROLL}|\\d${END})|(?:\\+ ?)?${ROLL}(?: ?\\+ ?(?:bd|db)${END}|(?:${GAP}/${GAP}${ROLL}){1,2})?|\\+ ?\\d${END}`;
const NUMBER = `\\d+(?:[.,]\\d{1,2}(?!\\d))?(?:${GAP}%|(?: ?/ ?\\d{1,5}){0,3}${END})`;
const WORD =
  "(?:\\.(?=\\d\\d)(?<=\\s\\.))?[\\p{L}\\d][\\p{L}\\p{M}\\d]*(?:['’](?=\\p{L})\\p{L}+|(?<=\\p{Lu})-\\d+(?![\\dd%]))?";
const TOKEN = new RegExp(`(\\s*)(?:(${DICE})|(${NUMBER})|(${WORD})|(\\S))`, "giuy");

function gapOf(space: string): Token["gap"] {
  const first = space.indexOf("\n");
  if (first < 0) return space ? " " : "";
  return first === space.lastIndexOf("\n") ? "\n" : "\n\n";
}

/** As in `FUE55` and `55FUE`. */
const unglued = (text: string) =>
  text
    .replace(/(?<![\p{L}\d])\p{L}{2,14}(?=\d)/gu, (word) => (isTerm(word) ? `${word} ` : word))
    .replace(/(?<=\d\d)\p{L}{2,14}(?![\p{L}\d])/gu, (word) => (isTerm(word) ? ` ${word}` : word));

export function tokensOf(text: string): Token[] {
  const tokens = Array.from(
    `\n\n${unglued(text).trim()}`.matchAll(TOKEN),
    ([, space = "", dice, number, word, mark]): Token => {
      const kind = dice ? "dice" : number ? "number" : word ? "word" : "mark";
      return { kind, text: dice ?? number ?? word ?? mark ?? "", gap: gapOf(space) };
    },
  );
  return tokens.map((token, at) => {
    const next = tokens[at + 1];
    const measures = next?.kind === "word" && isUnit(next.text) && (next.gap === " " || next.text === "mm");
    const namesModel = next?.kind === "dice" && next.gap === " ";
    const isWord = token.kind === "number" && !token.text.endsWith("%") && (measures || namesModel);
    return isWord ? { ...token, kind: "word" } : token;
  });
}

export const isValue = (token?: Token) => token?.kind === "dice" || token?.kind === "number";

export const startsLine = (token?: Token) => !token || token.gap.startsWith("\n");

/** As typed, on one line, and without the punctuation that led to what follows. */
export function textOf(tokens: readonly Token[]): string {
  const isLoose = ({ text }: Token) => /^[-:=/.,;]$/.test(text);
  const from = tokens.findIndex((token) => !isLoose(token));
  const kept = tokens.slice(from, tokens.findLastIndex((token) => !isLoose(token)) + 1);
  return kept.map(({ text, gap }, at) => (at && gap ? " " : "") + text.replaceAll("\n", " ")).join("");
}
