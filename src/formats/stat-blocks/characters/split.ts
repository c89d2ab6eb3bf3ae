import { isPrimary } from "../fragments/labels";
import { continues, LIKENESS, likeness } from "./names";
import type { Piece } from "../fragments/parser";
import { isTerm, termOf } from "../vocabulary";

/** The pieces of one character. */
export interface Block {
  /** More than one if it was wrapped. */
  name: Piece[];
  /** Another line that could as well be the name. */
  rival?: Piece;
  pieces: Piece[];
}

const idOf = ({ label, value }: Piece) => (value ? (termOf.d6(label) ?? termOf.cdg(label)) : undefined);
export const isStat = (piece: Piece) =>
  !!piece.value && (piece.dice || piece.value.endsWith("%") || isTerm(piece.label));

/** The likeliest name in the text between two values: the last of the best, since a title comes first. */
function nameAmong(loose: Piece[]): Omit<Block, "pieces"> {
  const scores = loose.map(likeness);
  const paragraph = loose.findLastIndex((piece, at) => piece.gap === "\n\n" && (scores[at] ?? 0) > LIKENESS.weak);
  const weights = scores.map((score, at) => (score > LIKENESS.weak && at >= paragraph ? score + 0.5 : score));
  const best = weights.reduce((most, weight) => Math.max(most, weight), 0);
  const full = loose.findLastIndex(
    ({ typed }, index) => weights[index] === best && /^(?!l[oa]s |the )\S+ /i.test(typed),
  );
  const at = full < 0 ? weights.lastIndexOf(best) : full;
  const [before, piece, after] = [loose[at - 1], loose[at], loose[at + 1]];
  if (!best || !piece) return { name: [] };
  if (before && continues(before, piece)) return { name: [before, piece] };
  if (after && continues(piece, after)) return { name: [piece, after] };
  return { name: [piece], rival: loose.find((_each, other) => other !== at && weights[other] === best) };
}

/** Cuts before each likely name. What precedes the name in its own paragraph goes with it. */
function cutAtNames(pieces: Piece[]): Block[] {
  const parts: Block[] = [];
  let loose: Piece[] = [];
  for (const piece of pieces) {
    if (!isStat(piece)) {
      loose.push(piece);
      continue;
    }
    const found = nameAmong(loose);
    const [name] = found.name;
    if (name || !parts.length) {
      const at = name ? loose.indexOf(name) : 0;
      const paragraph = loose.findLastIndex((each, index) => index <= at && each.gap === "\n\n" && !each.value);
      const own = loose.splice(parts.length ? (paragraph < 0 ? at : paragraph) : 0);
      for (const each of loose) parts.at(-1)?.pieces.push(each);
      parts.push({ ...found, pieces: own });
    } else for (const each of loose) parts.at(-1)?.pieces.push(each);
    parts.at(-1)?.pieces.push(piece);
    loose = [];
  }
  for (const each of loose) parts.at(-1)?.pieces.push(each);
  return parts;
}

/** With no name between them, a second character shows as three attributes given again. */
function cutAtRepeats(part: Block): Block[] {
  const primaries = part.pieces.filter((piece) => piece.value && isPrimary(piece.label));
  const starts = new Set<Piece>();
  const seen = new Set<string | undefined>();
  for (const [at, piece] of primaries.entries()) {
    if (
      new Set(
        primaries
          .slice(at, at + 3)
          .map(idOf)
          .filter((id) => seen.has(id)),
      ).size === 3
    ) {
      starts.add(piece);
      seen.clear();
    }
    seen.add(idOf(piece));
  }
  const blocks: Block[] = [{ ...part, pieces: [] }];
  for (const piece of part.pieces) {
    if (starts.has(piece)) blocks.push({ name: [], pieces: [] });
    blocks.at(-1)?.pieces.push(piece);
  }
  return blocks;
}

function startsCharacter({ name: [name], pieces }: Block, seen: Set<string | undefined>): boolean {
  if (!name) return true;
  const known = pieces.filter(idOf);
  const repeated = known.filter((piece) => seen.has(idOf(piece)));
  const primaries = repeated.filter(({ label }) => isPrimary(label)).length;
  const score = likeness(name);
  if (score >= LIKENESS.ranked) return known.length > 0;
  if (score < LIKENESS.capitals && name.gap !== "\n\n") return primaries > 1;
  const setApart = name.gap === "\n\n" && score >= LIKENESS.capitals;
  return (
    primaries > 0 ||
    repeated.length > 1 ||
    (setApart && (repeated.length > 0 || known.some(({ label }) => isPrimary(label))))
  );
}

export function blocksOf(pieces: Piece[]): Block[] {
  const blocks: Block[] = [];
  const seen = new Set<string | undefined>();
  for (const part of cutAtNames(pieces).flatMap(cutAtRepeats)) {
    const last = blocks.at(-1);
    if (last && !(seen.size && startsCharacter(part, seen))) {
      const [own, earlier] = [part, last].map(({ name: [name] }) => (name ? likeness(name) : 0));
      if (!seen.size && (own ?? 0) > (earlier ?? 0)) Object.assign(last, { name: part.name, rival: part.rival });
      for (const piece of part.pieces) last.pieces.push(piece);
    } else {
      blocks.push(part);
      seen.clear();
    }
    for (const id of part.pieces.map(idOf)) if (id) seen.add(id);
  }
  return blocks.filter((block) => block.pieces.some(idOf));
}
