import { AVERAGE_SCORE, type Skill as CdgSkill, type Weapon as CdgWeapon } from "../../rules/cdg/character";
import { EQUIPMENT as CDG_EQUIPMENT } from "../../rules/cdg/character/equipment";
import { SKILLS as CDG_SKILLS, startingScore } from "../../rules/cdg/character/skills";
import { suggestedBlows, suggestedLife } from "../../rules/cdg/character/vitals";
import type { Skill as D6Skill } from "../../rules/d6/character";
import { pipsOf } from "../../rules/d6/character/code";
import { EQUIPMENT as D6_EQUIPMENT } from "../../rules/d6/character/equipment";
import { COMBAT_SKILLS, SKILLS as D6_SKILLS } from "../../rules/d6/character/skills";
import type { Item, Settings } from "../../rules/state/state";
import { formatCode } from "../../rules/state/text";
import { AVERAGE_CODE, type EquipmentEntry, type StatBlock } from "./stat-block";

/** What an actor is made from. Whatever is left out takes a new sheet's value. */
interface ActorData {
  fields: Record<string, string | number>;
  items: Item[];
}

const namedItem = (type: string, name: string, key = "") => ({ id: "", type, name, key, renamed: true });

const fieldsOf = ({ values }: StatBlock, skills: readonly Item[]) =>
  Object.fromEntries([...values].filter(([id]) => !skills.some(({ key }) => key === id)));

const stockOf = <I extends Item>(equipment: readonly I[], { key }: EquipmentEntry) =>
  equipment.find((each) => each.key === key);

function d6ActorData(statBlock: StatBlock): ActorData {
  const { values, customSkills, customSkillBases, weapons, armour } = statBlock;
  /** A code, less that of the first of `bases` that the text gives. */
  const advance = (code: string | number | undefined, ...bases: string[]) => {
    const base = bases.map((id) => values.get(id)).find((each) => each !== undefined) ?? AVERAGE_CODE;
    return formatCode(code ? pipsOf(String(code)) - pipsOf(String(base)) : 0);
  };
  const standard = D6_SKILLS.filter((skill) => COMBAT_SKILLS.includes(skill) || values.has(skill.key)).map((skill) => ({
    ...skill,
    advance: advance(values.get(skill.key), skill.attribute),
  }));
  const custom = [...customSkillBases].map(([name, { attribute, of }]): D6Skill => ({
    ...namedItem("", name),
    type: "d6Skill",
    of,
    attribute,
    advance: advance(customSkills.get(name), of, attribute),
  }));
  const weaponItems = weapons.map((weapon) => ({
    ...(weapon.melee && { skill: "melee", melee: true, ammo: 0, capacity: 0, short: 0, medium: 0, long: 0 }),
    ...(weapon.skill && { skill: weapon.skill }),
    ...stockOf(D6_EQUIPMENT, weapon),
    ...namedItem("d6Weapon", weapon.name, weapon.key),
    damage: formatCode(pipsOf(weapon.dice.replace(/^BD\+(?=\d+D)|^BD/, ""))),
  }));
  const worn = armour.map(({ name, key, dice }) => ({ ...namedItem("d6Armour", name, key), protection: dice }));
  return { fields: fieldsOf(statBlock, D6_SKILLS), items: [...standard, ...custom, ...weaponItems, ...worn] };
}

function cdgWeapon(weapon: EquipmentEntry): Item & Partial<CdgWeapon> {
  const [shortDamage = "", medium, long] = weapon.dice.split("/");
  const stock = stockOf(CDG_EQUIPMENT, weapon);
  const rest = stock?.shortDamage === shortDamage ? stock : undefined;
  return {
    ...(stock ?? (weapon.melee && CDG_EQUIPMENT.find(({ melee }) => melee))),
    ...namedItem("", weapon.name, weapon.key),
    type: "cdgWeapon",
    shortDamage,
    mediumDamage: medium ?? rest?.mediumDamage ?? shortDamage,
    longDamage: long ?? medium ?? rest?.longDamage ?? shortDamage,
  };
}

function cdgActorData(statBlock: StatBlock, settings?: Settings): ActorData {
  const { values, maxima, customSkills: other, weapons } = statBlock;
  const number = (id: string, otherwise = AVERAGE_SCORE) => Number(values.get(id) ?? otherwise);
  const body = { strength: number("strength"), constitution: number("constitution") };
  const life = number("life", suggestedLife(body, settings));
  const blows = number("blows", suggestedBlows(body, settings));
  const maximumOf = (id: string, now: number) => Math.max(1, now, maxima.get(id) ?? 0);
  const aptitudes = { dexterity: number("dexterity"), intelligence: number("intelligence") };
  const standard = CDG_SKILLS.map((skill) => ({
    ...skill,
    score: number(skill.key, startingScore(aptitudes, skill.kind)),
  }));
  const custom = [...other].map(([name, score]): CdgSkill => ({
    ...namedItem("", name),
    type: "cdgSkill",
    kind: "special",
    score: Number(score),
  }));
  return {
    fields: {
      ...fieldsOf(statBlock, CDG_SKILLS),
      life,
      blows,
      maxLife: maximumOf("life", life),
      maxBlows: maximumOf("blows", blows),
    },
    items: [...standard, ...custom, ...weapons.map(cdgWeapon)],
  };
}

/** The fields and items of an actor made from a stat block. */
export const actorDataOf = (statBlock: StatBlock, settings?: Settings) =>
  statBlock.ruleset === "d6" ? d6ActorData(statBlock) : cdgActorData(statBlock, settings);
