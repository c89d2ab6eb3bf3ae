import { EQUIPMENT as CDG_EQUIPMENT } from "../../../rules/cdg/character/equipment";
import { parseFormula } from "../../../rules/cdg/formula";
import { formatDice } from "../../../rules/core/dice";
import { formatCode } from "../../../rules/core/text";
import { parseCode } from "../../../rules/d6/code";
import { EQUIPMENT as D6_EQUIPMENT } from "../../../rules/d6/equipment";
import type { Fragment } from "../fragments/fragment";
import { addWarning, type StatBlock } from "../stat-block";
import { armourOf, findIn, isStatName, weaponOf } from "../vocabulary";

/** The damage bonus in a melee weapon's damage, as in `BD+1D` or `FUE+2`. */
export const DAMAGE_BONUS_PATTERN = /^(?:BD|DB|FUE|FUERZA|STR)\+|\+(?:BD|DB)$/;

/** A D6 code as the sheets write it. Undefined if the text is no code. */
export function normalizeCode(value: string): string | undefined {
  const pips = parseCode(value.replace(/^\+(?=\d+D)/, ""));
  return pips === undefined ? undefined : formatCode(pips);
}

function normalizeFormulas(value: string): string | undefined {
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

/** False if the value is no damage in the stat block's ruleset. */
export function addWeapon(statBlock: StatBlock, name: string, value: string): boolean {
  const { kind, stock } = stockWeapon(statBlock, name);
  const bonus = DAMAGE_BONUS_PATTERN.test(value);
  const code = normalizeCode(value.replace(DAMAGE_BONUS_PATTERN, "").replace(/^\d$/, "+$&"));
  const dice =
    statBlock.ruleset === "cdg" ? normalizeFormulas(value) : code && (bonus ? `BD+${code.replace(/^\+/, "")}` : code);
  if (!dice) return false;
  const melee = bonus || (stock?.melee ?? (kind === "melee" || kind === "bayonet"));
  statBlock.weapons.push({ name, dice, key: stock?.melee === melee ? stock.key : "", melee });
  if (statBlock.ruleset === "d6" && melee && !/BD|DB/.test(value)) addWarning(statBlock, "bonus", { name, value });
  if (!stock && !melee) addWarning(statBlock, "ownWeapon", { name });
  if (statBlock.ruleset === "cdg" && !melee && dice.split("/").length < 3) addWarning(statBlock, "ranges", { name });
  return true;
}

/** False if the value is no D6 code, or the stat block is not a D6 one. */
export function addArmour(statBlock: StatBlock, name: string, value: string): boolean {
  const dice = statBlock.ruleset === "d6" && normalizeCode(value);
  const kind = findIn(armourOf, name)?.id ?? "other";
  if (dice) statBlock.armour.push({ name, dice, key: kind === "other" ? "" : kind, melee: false });
  return !!dice;
}

/** Adds a standard weapon or armour that is only named, with its standard values. False if the text names none. */
export function addStockItem(statBlock: StatBlock, { label, heading, bracketed }: Fragment): boolean {
  const listed = heading === "weapons" || heading === "gear" || heading === "armour";
  if (bracketed || (!listed && (heading || isStatName(label) || label.split(" ").length > 4))) return false;
  const { stock } = stockWeapon(statBlock, label);
  const armour = D6_EQUIPMENT.find(({ key }) => key === armourOf(label));
  if (armour?.type === "d6Armour" && addArmour(statBlock, label, armour.protection)) {
    addWarning(statBlock, "stock", { name: label, value: armour.protection });
    return true;
  }
  if (!stock || (findIn(weaponOf, label)?.at ?? 0) > Number(listed)) return false;
  const ranged = stock.type === "d6Weapon" ? [stock.damage] : [stock.shortDamage, stock.mediumDamage, stock.longDamage];
  const value = stock.melee ? `${stock.type === "d6Weapon" ? "BD+" : ""}${ranged[0]}` : ranged.join("/");
  addWarning(statBlock, "stock", { name: label, value });
  return addWeapon(statBlock, label, value);
}
