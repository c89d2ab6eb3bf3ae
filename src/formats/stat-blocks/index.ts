import { CHARACTERISTICS } from "../../rules/cdg/character";
import { malformed } from "../../rules/core/refusal";
import { i18n } from "../../rules/core/text";
import { ATTRIBUTES } from "../../rules/d6/character";
import { nameIn, splitRank } from "./characters/names";
import { isStatValue, splitByCharacter, type FragmentGroup } from "./characters/split";
import { fillStatBlock } from "./characters/values";
import type { Fragment } from "./fragments/fragment";
import { parseFragments } from "./fragments/parser";
import { labelUnlabelledValues } from "./fragments/unlabelled-values";
import { addWarning, type StatBlock } from "./stat-block";
import { toLexemes } from "./text/lexemes";
import { plainLines } from "./text/markup";
import { flattenTables } from "./text/tables";
import { statIdOf } from "./vocabulary";

/** The longest text that is read, in characters. */
export const MAX_LENGTH = 500_000;
const MAX_CHARACTERS = 1000;

function rulesetOf(fragments: Fragment[]): StatBlock["ruleset"] {
  const d6 = fragments.filter(({ label, dice }) => dice && statIdOf.d6(label)).length;
  const cdg = fragments.filter(({ label, dice, value }) => value && !dice && statIdOf.cdg(label)).length;
  return cdg > d6 ? "cdg" : "d6";
}

function readName(statBlock: StatBlock, { name, alternativeName }: FragmentGroup): void {
  const typed = name.map(nameIn).join(" ");
  const ranked = statBlock.ruleset === "cdg" ? splitRank(typed) : { name: typed };
  statBlock.name = ranked.name;
  if (ranked.rank !== undefined) {
    statBlock.values.set("rank", ranked.rank);
    if (ranked.nonStandard) addWarning(statBlock, "rank", { text: typed });
  }
  if (!typed) addWarning(statBlock, "noName");
  if (name.length > 1) addWarning(statBlock, "wrappedName", { name: typed });
  if (alternativeName) addWarning(statBlock, "rivalName", { name: typed, text: alternativeName.typed });
}

function readGroup(group: FragmentGroup): StatBlock {
  // A title such as `Escuadra 2` is no skill.
  const firstStat = group.fragments.findIndex((fragment) => group.name.includes(fragment) || isStatValue(fragment));
  const fragments = group.fragments.flatMap((fragment, at): Fragment[] => {
    if (group.name.includes(fragment)) return [];
    return [at < firstStat ? { ...fragment, heading: "notes" } : fragment];
  });
  const statBlock: StatBlock = {
    name: "",
    ruleset: rulesetOf(fragments),
    values: new Map(),
    maxima: new Map(),
    customSkills: new Map(),
    customSkillAttributes: new Map(),
    weapons: [],
    armour: [],
    unread: [],
    warnings: [],
  };
  readName(statBlock, group);
  fillStatBlock(statBlock, fragments);
  const [ids, keyPrefix] =
    statBlock.ruleset === "d6" ? [ATTRIBUTES, "d6.attribute"] : [CHARACTERISTICS, "cdg.characteristic"];
  const list = ids.filter((id) => !statBlock.values.has(id)).map((id) => i18n(`${keyPrefix}.${id}`));
  if (list.length) statBlock.warnings.push(i18n("reader.doubt.missing", { list: { list } }));
  return statBlock;
}

/**
 * Every character in a text. `text/` strips markup and tables and makes lexemes, `fragments/` pairs labels with
 * values, and `characters/` groups and reads those. Refuses a text that has no character, or is past the limits.
 */
export function readStatBlocks(text: string): StatBlock[] {
  if (text.length > MAX_LENGTH) malformed("reader.refused.tooLong", { most: MAX_LENGTH });
  if (/^\s*(\{\\rtf|%PDF)/.test(text)) malformed("reader.refused.document");
  if (/\ufffd|Ã[\u00a1-\u00bf‘“]/.test(text)) malformed("reader.refused.garbled");
  const prose = flattenTables(plainLines(text));
  if (prose.length > MAX_LENGTH * 4) malformed("reader.refused.tooMany", { most: MAX_CHARACTERS });
  const groups = splitByCharacter(labelUnlabelledValues(parseFragments(toLexemes(prose))));
  if (groups.length > MAX_CHARACTERS) malformed("reader.refused.tooMany", { most: MAX_CHARACTERS });
  const statBlocks = groups.map(readGroup);
  if (statBlocks.some(({ values }) => values.size)) return statBlocks;
  return malformed(text.trim() ? "reader.refused.noCharacter" : "reader.refused.empty");
}
