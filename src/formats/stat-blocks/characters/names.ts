import { RANKS } from "../../../rules/cdg/command/chain";
import type { Fragment } from "../fragments/fragment";
import {
  armourOf,
  findIn,
  headingOf,
  isConnector,
  isDetail,
  isRankQualifier,
  isStatName,
  isTitleWord,
  rankOf,
  weaponOf,
} from "../vocabulary";

const MAX_NAME = 100;
const LONG_NAME = 24;
const MAX_WORDS = 9;
const SHEET_TITLE = /^(?:ficha(?: de personaje)?(?: de|:| -)|character sheet(?: for|:| -)|(?:pnj|pj|npc)(?: -)?) /i;

/** Levels of `nameScore`: from no name at all, through one in capitals or with a rank, to one labelled `Nombre:`. */
export const NAME_SCORE = { none: 0, weak: 1, capitals: 2, ranked: 3, labelled: 4 };

/** The index in `RANKS` of the rank that a text names. */
export function rankIndexIn(text: string): number | undefined {
  const id = rankOf(text);
  return id && RANKS.indexOf(id);
}

/** A fragment's text without a title such as `Ficha de`. */
export const nameIn = ({ typed }: Fragment) => typed.replace(SHEET_TITLE, "");

/** How much a fragment looks like a character's name. */
export function nameScore(fragment: Fragment): number {
  const { label, value, heading, gap, bracketed } = fragment;
  if (fragment.typed.length > MAX_NAME || fragment.dice || value.endsWith("%") || heading === "rank" || !label)
    return NAME_SCORE.none;
  if (heading === "name" && !isStatName(label)) return NAME_SCORE.labelled;
  const name = nameIn(fragment);
  const words = name
    .replace(/\([^()]*\)|["“«][^"”»]*["”»]/g, "")
    .split(" ")
    .filter(Boolean);
  const [first = ""] = words;
  if (bracketed || isStatName(label) || isDetail(label) || headingOf(label) || words.length > MAX_WORDS)
    return NAME_SCORE.none;
  const isEquipment = findIn(weaponOf, label)?.at === 0 || findIn(armourOf, label)?.at === 0;
  if (isEquipment && (heading || words.length < 2 || /^(de|\d)/.test(words[1] ?? ""))) return NAME_SCORE.none;
  if (name.includes(":") || words.some(isTitleWord) || value.length > 1) return NAME_SCORE.weak;
  if (rankOf(name) && !gap.startsWith("\n")) return NAME_SCORE.none;
  if (rankOf(first) && (words.length < 2 || /^[^\p{Ll}]/u.test(words[1] ?? ""))) return NAME_SCORE.ranked;
  const capitals = words.every((word) => isConnector(word) || !/^\p{Ll}/u.test(word));
  const opens = gap.startsWith("\n");
  return NAME_SCORE.weak + (capitals ? 0.6 : 0) + (opens ? 0.4 : 0) - (value ? 0.1 : 0);
}

/** Whether two lines are one name that was wrapped. */
export function isWrappedName(first: Fragment, second: Fragment): boolean {
  if (second.gap !== "\n" || first.value || second.value || second.heading === "name") return false;
  if (!nameScore(second) || nameScore(first) <= NAME_SCORE.weak || second.typed.includes(":")) return false;
  const unfinished = isConnector(first.typed.split(" ").at(-1) ?? "") || /^[^"”»]*["“«][^"”»]*$/.test(first.typed);
  const capitalised = nameScore(second) >= NAME_SCORE.capitals;
  const lacksSurname = !splitRank(first.typed).name.includes(" ") || first.typed.length > LONG_NAME;
  return unfinished || (capitalised && (!!rankOf(first.typed) || (lacksSurname && !second.typed.includes(" "))));
}

/** Takes a rank from before a name, or from after it in brackets or after a dash. */
export function splitRank(name: string): { name: string; rank?: number; nonStandard?: boolean } {
  const [, before, after] = /^(.+?) (?:\(|- )([^()]+)\)?$/.exec(name) ?? [];
  if (before && rankOf(after ?? "")) return { name: before, rank: rankIndexIn(after ?? "") };
  const words = name.split(" ");
  const [first = "", second = ""] = words;
  const nonStandard = words.length > 2 && isRankQualifier(second);
  const length = nonStandard || (words.length > 2 && rankOf(first + second)) ? 2 : 1;
  const rank = rankIndexIn(first);
  const rest = words.slice(length).join(" ").replace(/^- /, "");
  return { name: rank === undefined || !/^[\p{Lu}"“«']|^\S+ \p{Lu}/u.test(rest) ? name : rest, rank, nonStandard };
}
