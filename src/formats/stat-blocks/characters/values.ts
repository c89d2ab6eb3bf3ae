import { ATTRIBUTES } from "../../../rules/d6/character";
import { addArmour, addStock, addWeapon, BONUS, tidyCode } from "./equipment";
import { rankIn } from "./names";
import type { Piece } from "../fragments/parser";
import { addWarning, type StatBlock } from "../stat-block";
import { armourOf, findIn, fold, isConnector, isDetail, isTerm, termOf, weaponOf } from "../vocabulary";

const MOST_SCORE = 200;
const MOST_COUNT = 9999;
const MOST_SKILL_WORDS = 6;
const COUNTS = new Set(["passive", "points", "cojones", "life", "blows"]);

function valueFor({ ruleset }: StatBlock, id: string, value: string): string | number | undefined {
  const counts = COUNTS.has(id);
  if (ruleset === "d6" && !counts) return /^\+\d$/.test(value) && id !== "damageBonus" ? undefined : tidyCode(value);
  const [, digits] = (counts ? /^(\d+)(?:\/\d{1,4})?$/ : /^(\d+)(?:[.,]0+)?(?:%|\/100)?$/).exec(value) ?? [];
  const number = Number(digits);
  return number >= Number(id === "passive") && number <= (counts ? MOST_COUNT : MOST_SCORE) ? number : undefined;
}

/** Of two values the first stands. */
function keep(
  reading: StatBlock,
  into: StatBlock["values"],
  id: string,
  value: string | number,
  { typed }: Piece,
): boolean {
  const first = into.get(id) ?? value;
  into.set(id, first);
  if (first !== value) addWarning(reading, "twice", { text: typed, value: first });
  return first === value;
}

function addKnown(reading: StatBlock, id: string, piece: Piece): boolean {
  const value = valueFor(reading, id, piece.value);
  if (value === undefined) addWarning(reading, "badValue", { text: piece.typed });
  if (value === undefined || !keep(reading, reading.values, id, value, piece)) return false;
  const [, most] = piece.value.split("/");
  if (!most || !COUNTS.has(id)) return true;
  reading.maxima.set(id, Number(most));
  return reading.ruleset === "cdg" && Number(most) >= Number(value);
}

function addOwnSkill(reading: StatBlock, piece: Piece, spellings: Map<string, string>): boolean {
  const { label, under } = piece;
  const words = label.split(" ");
  const value = valueFor(reading, "", piece.value);
  const isProse = words.length > MOST_SKILL_WORDS || isConnector(words.at(-1) ?? "") || !/^\p{L}/u.test(label);
  const elsewhere = under === "notes" || under === "gear" || under === "name";
  if (value === undefined || isProse || isDetail(label) || (elsewhere && !piece.value.endsWith("%"))) return false;
  const name = spellings.get(fold(label)) ?? label;
  spellings.set(fold(label), name);
  return keep(reading, reading.other, name, value, piece);
}

function addArm(reading: StatBlock, piece: Piece): boolean | undefined {
  const { label, value, under, damage } = piece;
  const weapon = findIn(weaponOf, label);
  const named = weapon?.at === 0 || /^\S+ (pistol|revolver|rifle|shotgun)|\d ?mm|\.\d\d/i.test(label);
  if (damage || BONUS.test(value)) return addWeapon(reading, label, value);
  if (under === "notes") return false;
  if (findIn(armourOf, label) || (under === "armour" && !weapon)) return addArmour(reading, label, value);
  if (reading.ruleset === "cdg") return !(isTerm(label) && !weapon) && addWeapon(reading, label, value);
  if (under === "weapons" || (under === "gear" && weapon)) return addWeapon(reading, label, value);
  if (!named || (under === "skills" && !label.includes(" "))) return undefined;
  if (!label.includes(" ")) addWarning(reading, "weaponOrSkill", { text: piece.typed });
  return addWeapon(reading, label, value);
}

/** Whether the piece was used. */
function use(reading: StatBlock, piece: Piece, spellings: Map<string, string>): boolean {
  const { label, value, dice } = piece;
  const id = termOf[reading.ruleset](label);
  if (!label) return false;
  if (!value) {
    const rank = reading.ruleset === "cdg" ? rankIn(label) : undefined;
    return rank === undefined ? addStock(reading, piece) : keep(reading, reading.values, "rank", rank, piece);
  }
  if (id && !(dice && weaponOf(label))) return addKnown(reading, id, piece);
  return (dice ? addArm(reading, piece) : undefined) ?? addOwnSkill(reading, piece, spellings);
}

/** A D6 skill of the user's own goes under the attribute above it, if the block lists skills that way. */
export function readValues(reading: StatBlock, pieces: Piece[]): void {
  const spellings = new Map<string, string>();
  const attributeOf = ({ label, value }: Piece) => ATTRIBUTES.find((id) => value && id === termOf.d6(label));
  const lastAttribute = pieces.findLastIndex(attributeOf);
  let above: (typeof ATTRIBUTES)[number] | undefined;
  let nested = false;
  for (const [at, piece] of pieces.entries()) {
    if (!use(reading, piece, spellings)) reading.unread.push(piece.typed);
    const attribute = attributeOf(piece);
    if (attribute) above = attribute;
    else if (piece.dice && at < lastAttribute) nested = true;
    else if (piece.under === "skills" || COUNTS.has(termOf.d6(piece.label) ?? "")) above = undefined;
    if (reading.ruleset !== "d6" || !reading.other.has(piece.label) || reading.attributes.has(piece.label)) continue;
    const placed = nested || piece.bracketed ? above : undefined;
    reading.attributes.set(piece.label, placed ?? "knowledge");
    if (!placed) addWarning(reading, "attribute", { name: piece.label });
  }
}
