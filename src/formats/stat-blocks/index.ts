import { CHARACTERISTICS } from "../../rules/cdg/character";
import { malformed } from "../../rules/core/refusal";
import { i18n } from "../../rules/core/text";
import { ATTRIBUTES } from "../../rules/d6/character";
import { blocksOf, isStat, type Block } from "./characters/split";
import { plainLines } from "./text/markup";
import { nameIn, splitRank } from "./characters/names";
import { withOwners } from "./fragments/unlabelled-values";
import { piecesOf, type Piece } from "./fragments/parser";
import { addWarning, type StatBlock } from "./stat-block";
import { withoutTables } from "./text/tables";
import { tokensOf } from "./text/lexemes";
import { readValues } from "./characters/values";
import { termOf } from "./vocabulary";

export const MOST_LENGTH = 500_000;
const MOST_CHARACTERS = 1000;

function rulesetOf(pieces: Piece[]): StatBlock["ruleset"] {
  const d6 = pieces.filter(({ label, dice }) => dice && termOf.d6(label)).length;
  const cdg = pieces.filter(({ label, dice, value }) => value && !dice && termOf.cdg(label)).length;
  return cdg > d6 ? "cdg" : "d6";
}

function readName(reading: StatBlock, { name, rival }: Block): void {
  const typed = name.map(nameIn).join(" ");
  const ranked = reading.ruleset === "cdg" ? splitRank(typed) : { name: typed };
  reading.name = ranked.name;
  if (ranked.rank !== undefined) {
    reading.values.set("rank", ranked.rank);
    if (ranked.offLadder) addWarning(reading, "rank", { text: typed });
  }
  if (!typed) addWarning(reading, "noName");
  if (name.length > 1) addWarning(reading, "wrappedName", { name: typed });
  if (rival) addWarning(reading, "rivalName", { name: typed, text: rival.typed });
}

function readBlock(block: Block): StatBlock {
  // A title such as `Escuadra 2` is no skill.
  const opening = block.pieces.findIndex((piece) => block.name.includes(piece) || isStat(piece));
  const pieces = block.pieces.flatMap((piece, at): Piece[] => {
    if (block.name.includes(piece)) return [];
    return [at < opening ? { ...piece, under: "notes" } : piece];
  });
  const reading: StatBlock = {
    name: "",
    ruleset: rulesetOf(pieces),
    values: new Map(),
    maxima: new Map(),
    other: new Map(),
    attributes: new Map(),
    weapons: [],
    armour: [],
    unread: [],
    warnings: [],
  };
  readName(reading, block);
  readValues(reading, pieces);
  const [ids, group] =
    reading.ruleset === "d6" ? [ATTRIBUTES, "d6.attribute"] : [CHARACTERISTICS, "cdg.characteristic"];
  const list = ids.filter((id) => !reading.values.has(id)).map((id) => i18n(`${group}.${id}`));
  if (list.length) reading.warnings.push(i18n("reader.doubt.missing", { list: { list } }));
  return reading;
}

/** Every character in a text. Refuses one that has none, or is past the limits. */
export function readStatBlocks(text: string): StatBlock[] {
  if (text.length > MOST_LENGTH) malformed("reader.refused.tooLong", { most: MOST_LENGTH });
  if (/^\s*(\{\\rtf|%PDF)/.test(text)) malformed("reader.refused.document");
  if (/\ufffd|Ã[\u00a1-\u00bf‘“]/.test(text)) malformed("reader.refused.garbled");
  const written = withoutTables(plainLines(text));
  if (written.length > MOST_LENGTH * 4) malformed("reader.refused.tooMany", { most: MOST_CHARACTERS });
  const blocks = blocksOf(withOwners(piecesOf(tokensOf(written))));
  if (blocks.length > MOST_CHARACTERS) malformed("reader.refused.tooMany", { most: MOST_CHARACTERS });
  const readings = blocks.map(readBlock);
  if (readings.some(({ values }) => values.size)) return readings;
  return malformed(text.trim() ? "reader.refused.noCharacter" : "reader.refused.empty");
}
