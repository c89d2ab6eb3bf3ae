import { RANKS } from "../../../rules/cdg/ranks";
import type { Piece } from "../fragments/parser";
import {
  armourOf,
  findIn,
  headingOf,
  isConnector,
  isDetail,
  isRankQualifier,
  isTerm,
  isTitleWord,
  rankOf,
  weaponOf,
} from "../vocabulary";

const MOST_NAME = 100;
const LONG_NAME = 24;
const MOST_WORDS = 9;
const TITLE_OF_ONE = /^(?:ficha(?: de personaje)?(?: de|:| -)|character sheet(?: for|:| -)|(?:pnj|pj|npc)(?: -)?) /i;

/** How much a piece looks like a name. */
export const LIKENESS = { none: 0, weak: 1, capitals: 2, ranked: 3, labelled: 4 };

export function rankIn(text: string): number | undefined {
  const id = rankOf(text);
  return id && RANKS.indexOf(id);
}

export const nameIn = ({ typed }: Piece) => typed.replace(TITLE_OF_ONE, "");

export function likeness(piece: Piece): number {
  const { label, value, under, gap, bracketed } = piece;
  if (piece.typed.length > MOST_NAME || piece.dice || value.endsWith("%") || under === "rank" || !label)
    return LIKENESS.none;
  if (under === "name" && !isTerm(label)) return LIKENESS.labelled;
  const name = nameIn(piece);
  const words = name
    .replace(/\([^()]*\)|["“«][^"”»]*["”»]/g, "")
    .split(" ")
    .filter(Boolean);
  const [first = ""] = words;
  if (bracketed || isTerm(label) || isDetail(label) || headingOf(label) || words.length > MOST_WORDS)
    return LIKENESS.none;
  const isArm = findIn(weaponOf, label)?.at === 0 || findIn(armourOf, label)?.at === 0;
  if (isArm && (under || words.length < 2 || /^(de|\d)/.test(words[1] ?? ""))) return LIKENESS.none;
  if (name.includes(":") || words.some(isTitleWord) || value.length > 1) return LIKENESS.weak;
  if (rankOf(name) && !gap.startsWith("\n")) return LIKENESS.none;
  if (rankOf(first) && (words.length < 2 || /^[^\p{Ll}]/u.test(words[1] ?? ""))) return LIKENESS.ranked;
  const capitals = words.every((word) => isConnector(word) || !/^\p{Ll}/u.test(word));
  const opens = gap.startsWith("\n");
  return LIKENESS.weak + (capitals ? 0.6 : 0) + (opens ? 0.4 : 0) - (value ? 0.1 : 0);
}

/** A name that was wrapped goes on in the next line. */
export function continues(first: Piece, second: Piece): boolean {
  if (second.gap !== "\n" || first.value || second.value || second.under === "name") return false;
  if (!likeness(second) || likeness(first) <= LIKENESS.weak || second.typed.includes(":")) return false;
  const unfinished = isConnector(first.typed.split(" ").at(-1) ?? "") || /^[^"”»]*["“«][^"”»]*$/.test(first.typed);
  const capitalised = likeness(second) >= LIKENESS.capitals;
  const lacksSurname = !splitRank(first.typed).name.includes(" ") || first.typed.length > LONG_NAME;
  return unfinished || (capitalised && (!!rankOf(first.typed) || (lacksSurname && !second.typed.includes(" "))));
}

/** Takes a rank from before a name, or from after it in brackets or after a dash. */
export function splitRank(name: string): { name: string; rank?: number; offLadder?: boolean } {
  const [, before, after] = /^(.+?) (?:\(|- )([^()]+)\)?$/.exec(name) ?? [];
  if (before && rankOf(after ?? "")) return { name: before, rank: rankIn(after ?? "") };
  const words = name.split(" ");
  const [first = "", second = ""] = words;
  const offLadder = words.length > 2 && isRankQualifier(second);
  const length = offLadder || (words.length > 2 && rankOf(first + second)) ? 2 : 1;
  const rank = rankIn(first);
  const rest = words.slice(length).join(" ").replace(/^- /, "");
  return { name: rank === undefined || !/^[\p{Lu}"“«']|^\S+ \p{Lu}/u.test(rest) ? name : rest, rank, offLadder };
}
