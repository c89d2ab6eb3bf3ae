import { readCharacter } from "../models/actors/characters";
import { kindOfType } from "../models/document-types";
import { actorsInPlay } from "../models/world/roster";
import { localizeText } from "../platform/language";
import { nameOfItem } from "../rules/state/items";
import type { Item as RulesItem } from "../rules/state/state";

/** What both rulesets' weapons have in common. */
export interface Weapon extends RulesItem {
  skill: string;
  melee: boolean;
}

/** The standard skills for each sort of weapon. The first is the usual one. */
const STANDARD: Readonly<Record<string, Record<"melee" | "ranged", readonly [string, ...string[]]>>> = {
  d6Weapon: { melee: ["melee", "brawling"], ranged: ["firearms"] },
  cdgWeapon: { melee: ["knife", "bayonet", "unarmed"], ranged: ["pistol", "smg", "rifle", "machineGun"] },
};

/** A weapon names a standard skill by its key, and a user's own by its document id. */
const DOCUMENT_ID = /^[a-z\d]{16}$/i;

export const isWeapon = (item: RulesItem): item is Weapon => item.type in STANDARD;

const standardFor = ({ type, melee }: Weapon) => STANDARD[type]?.[melee ? "melee" : "ranged"];

/** The skill of a weapon that changes to the other sort. Only a standard skill of its old sort is replaced. */
export function skillAfterMeleeToggle(weapon: Weapon): string {
  const [usual] = standardFor({ ...weapon, melee: !weapon.melee }) ?? [];
  return usual && standardFor(weapon)?.includes(weapon.skill) ? usual : weapon.skill;
}

type Owner = Actor.Implementation | null | undefined;

const itemsOf = (actor: Owner) => (actor ? readCharacter(actor).items : []);
const skillsOf = (actor: Owner) => itemsOf(actor).filter(({ type }) => kindOfType(type) === "skill");
const nameOf = (skill: RulesItem) => localizeText(nameOfItem(skill)).toLowerCase();

/** Copied data doesn't say where it came from, so this looks for somebody else who holds the same weapon. */
function holderOf({ name, skill }: Weapon, owner: Owner): Owner {
  const isSame = (item: RulesItem) => isWeapon(item) && item.name === name && item.skill === skill;
  return [...actorsInPlay(), ...game.actors].find((actor) => actor !== owner && itemsOf(actor).some(isSame));
}

/** The skill of a copied weapon: its new owner's of the same name, or else the usual one for its sort. */
export function skillOfCopy(weapon: Weapon, owner: Owner, from: Owner): string {
  if (!DOCUMENT_ID.test(weapon.skill)) return weapon.skill;
  const old = skillsOf(from ?? holderOf(weapon, owner) ?? owner).find(({ id }) => id === weapon.skill);
  const namesakes = skillsOf(owner).filter((skill) => old && nameOf(skill) === nameOf(old));
  const own = namesakes.find(({ id }) => id === weapon.skill) ?? namesakes[0];
  return own ? own.key || own.id : (standardFor(weapon)?.[0] ?? weapon.skill);
}
