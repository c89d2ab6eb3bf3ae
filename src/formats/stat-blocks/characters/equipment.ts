import { EQUIPMENT as CDG_EQUIPMENT } from "../../../rules/cdg/equipment";
import { parseFormula } from "../../../rules/cdg/formula";
import { formatDice } from "../../../rules/core/dice";
import { formatCode } from "../../../rules/core/text";
import { parseCode } from "../../../rules/d6/code";
import { EQUIPMENT as D6_EQUIPMENT } from "../../../rules/d6/equipment";
import type { Piece } from "../fragments/parser";
import { addWarning, type StatBlock } from "../stat-block";
import { armourOf, findIn, isTerm, weaponOf } from "../vocabulary";

export const BONUS = /^(?:BD|DB|FUE|FUERZA|STR)\+|\+(?:BD|DB)$/;

export function tidyCode(value: string): string | undefined {
  const pips = parseCode(value.replace(/^\+(?=\d+D)/, ""));
  return pips === undefined ? undefined : formatCode(pips);
}

function tidyFormulas(value: string): string | undefined {
  const formulas = value.split("/").map(parseFormula);
  return formulas.every((dice) => !!dice)
    ? formulas.map((dice) => formatDice(dice).replace("−", "-")).join("/")
    : undefined;
}

function stockWeapon({ ruleset }: StatBlock, name: string) {
  const kind = findIn(weaponOf, name)?.id;
  const key = ruleset === "d6" && kind === "rifle" ? "boltRifle" : kind;
  const stock = [...(ruleset === "d6" ? D6_EQUIPMENT : CDG_EQUIPMENT)].find((each) => each.key === key);
  return { kind, stock: stock?.type === "d6Armour" ? undefined : stock };
}

export function addWeapon(reading: StatBlock, name: string, value: string): boolean {
  const { kind, stock } = stockWeapon(reading, name);
  const bonus = BONUS.test(value);
  const code = tidyCode(value.replace(BONUS, "").replace(/^\d$/, "+$&"));
  const dice =
    reading.ruleset === "cdg" ? tidyFormulas(value) : code && (bonus ? `BD+${code.replace(/^\+/, "")}` : code);
  if (!dice) return false;
  const melee = bonus || (stock?.melee ?? (kind === "melee" || kind === "bayonet"));
  reading.weapons.push({ name, dice, key: stock?.melee === melee ? stock.key : "", melee });
  if (reading.ruleset === "d6" && melee && !/BD|DB/.test(value)) addWarning(reading, "bonus", { name, value });
  if (!stock && !melee) addWarning(reading, "ownWeapon", { name });
  if (reading.ruleset === "cdg" && !melee && dice.split("/").length < 3) addWarning(reading, "ranges", { name });
  return true;
}

export function addArmour(reading: StatBlock, name: string, value: string): boolean {
  const dice = reading.ruleset === "d6" && tidyCode(value);
  const kind = findIn(armourOf, name)?.id ?? "other";
  if (dice) reading.armour.push({ name, dice, key: kind === "other" ? "" : kind, melee: false });
  return !!dice;
}

/** A standard weapon or armour that is only named gets its standard values. */
export function addStock(reading: StatBlock, { label, under, bracketed }: Piece): boolean {
  const listed = under === "weapons" || under === "gear" || under === "armour";
  if (bracketed || (!listed && (under || isTerm(label) || label.split(" ").length > 4))) return false;
  const { stock } = stockWeapon(reading, label);
  const armour = D6_EQUIPMENT.find(({ key }) => key === armourOf(label));
  if (armour?.type === "d6Armour" && addArmour(reading, label, armour.protection)) {
    addWarning(reading, "stock", { name: label, value: armour.protection });
    return true;
  }
  if (!stock || (findIn(weaponOf, label)?.at ?? 0) > Number(listed)) return false;
  const ranged = stock.type === "d6Weapon" ? [stock.damage] : [stock.shortDamage, stock.mediumDamage, stock.longDamage];
  const value = stock.melee ? `${stock.type === "d6Weapon" ? "BD+" : ""}${ranged[0]}` : ranged.join("/");
  addWarning(reading, "stock", { name: label, value });
  return addWeapon(reading, label, value);
}
