import { readCharacter } from "../models/actors/characters";
import { actorsInPlay } from "../models/world/roster";
import { localizeText } from "../platform/language";
import { isDocumentId } from "../rules/state/ids";
import { type AnyWeapon, isWeapon, nameOfItem } from "../rules/state/items";
import { kindOfType } from "../rules/state/schema";
import type { Item as RulesItem } from "../rules/state/state";

/** The standard skills for each sort of weapon. The first is the usual one. */
const STANDARD: Readonly<Record<string, Record<"melee" | "ranged", readonly [string, ...string[]]>>> = {
  d6Weapon: { melee: ["melee", "brawling"], ranged: ["firearms"] },
  cdgWeapon: { melee: ["knife", "bayonet", "unarmed"], ranged: ["pistol", "smg", "rifle", "machineGun"] },
};

const standardFor = ({ type, melee }: AnyWeapon) => STANDARD[type]?.[melee ? "melee" : "ranged"];

/** The skill of a weapon that changes to the other sort. Only a standard skill of its old sort is replaced. */
export function skillAfterMeleeToggle(weapon: AnyWeapon): string {
  const [usual] = standardFor({ ...weapon, melee: !weapon.melee }) ?? [];
  return usual && standardFor(weapon)?.includes(weapon.skill) ? usual : weapon.skill;
}

type Owner = Actor.Implementation | null | undefined;

const itemsOf = (actor: Owner) => (actor ? readCharacter(actor).items : []);
const skillsOf = (actor: Owner) => itemsOf(actor).filter(({ type }) => kindOfType(type) === "skill");
const nameOf = (skill: RulesItem) => localizeText(nameOfItem(skill)).toLowerCase();

/** Copied data doesn't say where it came from, so this looks for somebody else who holds the same weapon. */
function holderOf({ name, skill }: AnyWeapon, owner: Owner): Owner {
  const isSame = (item: RulesItem) => isWeapon(item) && item.name === name && item.skill === skill;
  return [...actorsInPlay(), ...game.actors].find((actor) => actor !== owner && itemsOf(actor).some(isSame));
}

/** The skill of a copied weapon: its new owner's of the same name, or else the usual one for its sort. */
export function skillOfCopy(weapon: AnyWeapon, owner: Owner, from: Owner): string {
  if (!isDocumentId(weapon.skill)) return weapon.skill;
  const old = skillsOf(from ?? holderOf(weapon, owner) ?? owner).find(({ id }) => id === weapon.skill);
  const namesakes = skillsOf(owner).filter((skill) => old && nameOf(skill) === nameOf(old));
  const own = namesakes.find(({ id }) => id === weapon.skill) ?? namesakes[0];
  return own ? own.key || own.id : (standardFor(weapon)?.[0] ?? weapon.skill);
}
