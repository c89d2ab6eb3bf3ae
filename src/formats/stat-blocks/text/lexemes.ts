import { isStatName, isUnit } from "../vocabulary";

/** The smallest unit of the text: a dice code, a number, a word or a punctuation sign. */
export interface Lexeme {
  kind: "dice" | "number" | "word" | "punctuation";
  text: string;
  /** The white space before it. */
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
const LEXEME = new RegExp(`(\\s*)(?:(${DICE})|(${NUMBER})|(${WORD})|(\\S))`, "giuy");

function gapOf(space: string): Lexeme["gap"] {
  const first = space.indexOf("\n");
  if (first < 0) return space ? " " : "";
  return first === space.lastIndexOf("\n") ? "\n" : "\n\n";
}

/** Puts a space in `FUE55` and `55FUE`. */
const separateGluedStats = (text: string) =>
  text
    .replace(/(?<![\p{L}\d])\p{L}{2,14}(?=\d)/gu, (word) => (isStatName(word) ? `${word} ` : word))
    .replace(/(?<=\d\d)\p{L}{2,14}(?![\p{L}\d])/gu, (word) => (isStatName(word) ? ` ${word}` : word));

/** Splits plain text. A number with a unit, or in a model's name (`9 mm`, `Colt 45 4D`), counts as a word. */
export function toLexemes(text: string): Lexeme[] {
  const lexemes = Array.from(
    `\n\n${separateGluedStats(text).trim()}`.matchAll(LEXEME),
    ([, space = "", dice, number, word, punctuation]): Lexeme => {
      const kind = dice ? "dice" : number ? "number" : word ? "word" : "punctuation";
      return { kind, text: dice ?? number ?? word ?? punctuation ?? "", gap: gapOf(space) };
    },
  );
  return lexemes.map((lexeme, at) => {
    const next = lexemes[at + 1];
    const measures = next?.kind === "word" && isUnit(next.text) && (next.gap === " " || next.text === "mm");
    const namesModel = next?.kind === "dice" && next.gap === " ";
    const isWord = lexeme.kind === "number" && !lexeme.text.endsWith("%") && (measures || namesModel);
    return isWord ? { ...lexeme, kind: "word" } : lexeme;
  });
}

export const isValue = (lexeme?: Lexeme) => lexeme?.kind === "dice" || lexeme?.kind === "number";

export const startsLine = (lexeme?: Lexeme) => !lexeme || lexeme.gap.startsWith("\n");

/** Joins lexemes on one line, without punctuation at either end. */
export function textOf(lexemes: readonly Lexeme[]): string {
  const isLoose = ({ text }: Lexeme) => /^[-:=/.,;]$/.test(text);
  const from = lexemes.findIndex((lexeme) => !isLoose(lexeme));
  const kept = lexemes.slice(from, lexemes.findLastIndex((lexeme) => !isLoose(lexeme)) + 1);
  return kept.map(({ text, gap }, at) => (at && gap ? " " : "") + text.replaceAll("\n", " ")).join("");
}
