import { EQUIPMENT as CDG_EQUIPMENT } from "../../../rules/cdg/character/equipment";
import { parseFormula } from "../../../rules/cdg/formula";
import { formatDice } from "../../../rules/dice/dice";
import { formatCode } from "../../../rules/state/text";
import { parseCode } from "../../../rules/d6/character/code";
import { EQUIPMENT as D6_EQUIPMENT } from "../../../rules/d6/character/equipment";
import { DAMAGE_BONUS } from "../fragments/fragment";
import type { StatBlock } from "../stat-block";
import { findIn, normalizeWord } from "../words/dictionary";
import { armourOf, weaponOf } from "../words/equipment";
import { addDoubt, type Piece, reject, type RulesetId } from "./piece";

const WEAPONS = { d6: D6_EQUIPMENT.filter((item) => item.type === "d6Weapon"), cdg: CDG_EQUIPMENT };

/** The D6 skill of a weapon that is not a standard one, by its kind. */
const SKILLS: Readonly<Record<string, string>> = { natural: "brawling", thrown: "throwing", missile: "missileWeapons" };

/** A D6 code in pips, with or without a plus before it. Undefined if the text is no code. */
export const pipsIn = (value: string) => parseCode(value.replace(/^\+(?=\d+D)/, ""));

function normalizeFormulas(value: string): string | undefined {
  const formulas = value.split("/").map(parseFormula);
  return formulas.length <= 3 && formulas.every((dice) => !!dice)
    ? formulas.map((dice) => formatDice(dice).replace("−", "-")).join("/")
    : undefined;
}

/** The standard weapon that a name holds: a model such as `Sten`, or else its kind. */
export function stockWeaponOf(ruleset: RulesetId, name: string) {
  const stock = [...WEAPONS[ruleset]];
  const kind = findIn(weaponOf, name)?.id;
  const usual = stock.find(({ key }) => key === (ruleset === "d6" && kind === "rifle" ? "boltRifle" : kind));
  const model = findIn(
    (word) => stock.find(({ key }) => !weaponOf(key)?.startsWith(key) && key.toLowerCase() === normalizeWord(word)),
    name,
  )?.id;
  return kind === "ranged" ? undefined : (model ?? usual);
}

/** A standard weapon's damage, as a stat block would give it. */
function stockDamage(stock: NonNullable<ReturnType<typeof stockWeaponOf>>): string {
  if (stock.type === "d6Weapon") return stock.melee ? `BD+${stock.damage.replace(/^\+/, "")}` : stock.damage;
  return stock.melee ? stock.shortDamage : [stock.shortDamage, stock.mediumDamage, stock.longDamage].join("/");
}

export function addWeapon({ ruleset, weapons }: StatBlock, piece: Piece): void {
  const { label: name } = piece;
  const [kind = "", stock] = [findIn(weaponOf, name)?.id, stockWeaponOf(ruleset, name)];
  const value = piece.value || (stock ? stockDamage(stock) : "");
  const adds = ruleset === "d6" && (DAMAGE_BONUS.test(value) || value.startsWith("+"));
  const pips = pipsIn(value.replace(DAMAGE_BONUS, "").replace(/^\d$/, adds ? "+$&" : "$&"));
  const code = pips === undefined ? undefined : formatCode(pips);
  const dice = ruleset === "cdg" ? normalizeFormulas(value) : code && (adds ? `BD+${code.replace(/^\+/, "")}` : code);
  if (!dice) return reject(piece, `badDice.${ruleset}`);
  const byHand = stock?.melee ?? ["melee", "natural", "bayonet"].includes(kind);
  const melee = adds || byHand;
  const key = stock?.melee === melee ? stock.key : "";
  const skill = melee && kind !== "natural" ? undefined : SKILLS[kind];
  if (weapons.some((each) => each.dice === dice && key && each.key === key)) addDoubt(piece, "sameWeapon");
  weapons.push({ name, dice, key, melee, ...(skill && { skill }) });
  if (!piece.value) addDoubt(piece, "stock", { value });
  if (ruleset === "d6" && melee && (!adds || (kind && !byHand))) addDoubt(piece, "bonus", { value });
  if (!key && !melee) addDoubt(piece, "ownWeapon");
  if (ruleset === "cdg" && !melee && dice.split("/").length < 3) addDoubt(piece, "ranges");
}

export function addArmour({ ruleset, armour }: StatBlock, piece: Piece): void {
  if (ruleset !== "d6") return reject(piece, "noArmour");
  const kind = findIn(armourOf, piece.label)?.id;
  const stock = D6_EQUIPMENT.filter((item) => item.type === "d6Armour").find(({ key }) => key === kind);
  const value = piece.value || (stock?.protection ?? "");
  const pips = pipsIn(value);
  if (pips === undefined) return reject(piece, "badDice.d6");
  armour.push({ name: piece.label, dice: formatCode(pips), key: stock?.key ?? "", melee: false });
  if (!piece.value) addDoubt(piece, "stock", { value });
}
