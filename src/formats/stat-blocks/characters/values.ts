import { ATTRIBUTES } from "../../../rules/d6/character";
import type { Fragment } from "../fragments/fragment";
import { addWarning, type StatBlock } from "../stat-block";
import { armourOf, findIn, isConnector, isDetail, isStatName, normalizeWord, statIdOf, weaponOf } from "../vocabulary";
import { addArmour, addStockItem, addWeapon, DAMAGE_BONUS_PATTERN, normalizeCode } from "./equipment";
import { rankIndexIn } from "./names";

const MAX_SCORE = 200;
const MAX_COUNT = 9999;
const MAX_SKILL_WORDS = 6;
const COUNTS = new Set(["passive", "points", "cojones", "life", "blows"]);

function parseValue({ ruleset }: StatBlock, id: string, value: string): string | number | undefined {
  const counts = COUNTS.has(id);
  if (ruleset === "d6" && !counts)
    return /^\+\d$/.test(value) && id !== "damageBonus" ? undefined : normalizeCode(value);
  const [, digits] = (counts ? /^(\d+)(?:\/\d{1,4})?$/ : /^(\d+)(?:[.,]0+)?(?:%|\/100)?$/).exec(value) ?? [];
  const number = Number(digits);
  return number >= Number(id === "passive") && number <= (counts ? MAX_COUNT : MAX_SCORE) ? number : undefined;
}

/** Keeps the first value of a stat, and warns of a different second one. False if this one was dropped. */
function setOnce(
  statBlock: StatBlock,
  into: StatBlock["values"],
  id: string,
  value: string | number,
  { typed }: Fragment,
): boolean {
  const first = into.get(id) ?? value;
  into.set(id, first);
  if (first !== value) addWarning(statBlock, "twice", { text: typed, value: first });
  return first === value;
}

function addStandardStat(statBlock: StatBlock, id: string, fragment: Fragment): boolean {
  const value = parseValue(statBlock, id, fragment.value);
  if (value === undefined) addWarning(statBlock, "badValue", { text: fragment.typed });
  if (value === undefined || !setOnce(statBlock, statBlock.values, id, value, fragment)) return false;
  const [, most] = fragment.value.split("/");
  if (!most || !COUNTS.has(id)) return true;
  statBlock.maxima.set(id, Number(most));
  return statBlock.ruleset === "cdg" && Number(most) >= Number(value);
}

function addCustomSkill(statBlock: StatBlock, fragment: Fragment, spellings: Map<string, string>): boolean {
  const { label, heading } = fragment;
  const words = label.split(" ");
  const value = parseValue(statBlock, "", fragment.value);
  const isProse = words.length > MAX_SKILL_WORDS || isConnector(words.at(-1) ?? "") || !/^\p{L}/u.test(label);
  const elsewhere = heading === "notes" || heading === "gear" || heading === "name";
  if (value === undefined || isProse || isDetail(label) || (elsewhere && !fragment.value.endsWith("%"))) return false;
  const name = spellings.get(normalizeWord(label)) ?? label;
  spellings.set(normalizeWord(label), name);
  return setOnce(statBlock, statBlock.customSkills, name, value, fragment);
}

/** Whether it was added as a weapon or armour. Undefined if it is neither, and so may be a skill. */
function addEquipment(statBlock: StatBlock, fragment: Fragment): boolean | undefined {
  const { label, value, heading, damage } = fragment;
  const weapon = findIn(weaponOf, label);
  const named = weapon?.at === 0 || /^\S+ (pistol|revolver|rifle|shotgun)|\d ?mm|\.\d\d/i.test(label);
  if (damage || DAMAGE_BONUS_PATTERN.test(value)) return addWeapon(statBlock, label, value);
  if (heading === "notes") return false;
  if (findIn(armourOf, label) || (heading === "armour" && !weapon)) return addArmour(statBlock, label, value);
  if (statBlock.ruleset === "cdg") return !(isStatName(label) && !weapon) && addWeapon(statBlock, label, value);
  if (heading === "weapons" || (heading === "gear" && weapon)) return addWeapon(statBlock, label, value);
  if (!named || (heading === "skills" && !label.includes(" "))) return undefined;
  if (!label.includes(" ")) addWarning(statBlock, "weaponOrSkill", { text: fragment.typed });
  return addWeapon(statBlock, label, value);
}

/** False if the fragment was not understood. */
function readFragment(statBlock: StatBlock, fragment: Fragment, spellings: Map<string, string>): boolean {
  const { label, value, dice } = fragment;
  const id = statIdOf[statBlock.ruleset](label);
  if (!label) return false;
  if (!value) {
    const rank = statBlock.ruleset === "cdg" ? rankIndexIn(label) : undefined;
    return rank === undefined
      ? addStockItem(statBlock, fragment)
      : setOnce(statBlock, statBlock.values, "rank", rank, fragment);
  }
  if (id && !(dice && weaponOf(label))) return addStandardStat(statBlock, id, fragment);
  return (dice ? addEquipment(statBlock, fragment) : undefined) ?? addCustomSkill(statBlock, fragment, spellings);
}

/**
 * Fills a stat block from its fragments. A custom D6 skill goes under the attribute above it, if the text lists
 * skills that way.
 */
export function fillStatBlock(statBlock: StatBlock, fragments: Fragment[]): void {
  const spellings = new Map<string, string>();
  const attributeOf = ({ label, value }: Fragment) => ATTRIBUTES.find((id) => value && id === statIdOf.d6(label));
  const lastAttribute = fragments.findLastIndex(attributeOf);
  let above: (typeof ATTRIBUTES)[number] | undefined;
  let nested = false;
  for (const [at, fragment] of fragments.entries()) {
    if (!readFragment(statBlock, fragment, spellings)) statBlock.unread.push(fragment.typed);
    const attribute = attributeOf(fragment);
    if (attribute) above = attribute;
    else if (fragment.dice && at < lastAttribute) nested = true;
    else if (fragment.heading === "skills" || COUNTS.has(statIdOf.d6(fragment.label) ?? "")) above = undefined;
    if (
      statBlock.ruleset !== "d6" ||
      !statBlock.customSkills.has(fragment.label) ||
      statBlock.customSkillAttributes.has(fragment.label)
    )
      continue;
    const placed = nested || fragment.bracketed ? above : undefined;
    statBlock.customSkillAttributes.set(fragment.label, placed ?? "knowledge");
    if (!placed) addWarning(statBlock, "attribute", { name: fragment.label });
  }
}
