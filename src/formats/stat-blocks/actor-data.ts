import type { Skill as CdgSkill, Weapon as CdgWeapon } from "../../rules/cdg/character";
import { EQUIPMENT as CDG_EQUIPMENT } from "../../rules/cdg/equipment";
import { SKILLS as CDG_SKILLS, STARTING_SCORE } from "../../rules/cdg/skills";
import { suggestedBlows, suggestedLife } from "../../rules/cdg/vitals";
import type { Item, Settings } from "../../rules/core/state";
import { formatCode } from "../../rules/core/text";
import type { Attribute, Skill as D6Skill } from "../../rules/d6/character";
import { pipsOf } from "../../rules/d6/code";
import { EQUIPMENT as D6_EQUIPMENT } from "../../rules/d6/equipment";
import { SKILLS as D6_SKILLS } from "../../rules/d6/skills";
import type { EquipmentEntry, StatBlock } from "./stat-block";

const AVERAGE_CODE = "3D";

/** What an actor is made from. Whatever is left out takes a new sheet's value. */
interface ActorData {
  fields: Record<string, string | number>;
  items: Item[];
}

const named = (type: string, name: string, key = "") => ({ id: "", type, name, key, renamed: true });

const fieldsOf = ({ values }: StatBlock, skills: readonly Item[]) =>
  Object.fromEntries([...values].filter(([id]) => !skills.some(({ key }) => key === id)));

const stockOf = <I extends Item>(equipment: readonly I[], { key }: EquipmentEntry) =>
  equipment.find((each) => each.key === key);

function d6Sheet(reading: StatBlock): ActorData {
  const { values, other, attributes, weapons, armour } = reading;
  const advance = (attribute: Attribute, code?: string | number) =>
    formatCode(code ? pipsOf(String(code)) - pipsOf(String(values.get(attribute) ?? AVERAGE_CODE)) : 0);
  const standard = D6_SKILLS.map((skill) => ({ ...skill, advance: advance(skill.attribute, values.get(skill.key)) }));
  const own = [...other].map(([name, code]): D6Skill => {
    const attribute = attributes.get(name) ?? "knowledge";
    return { ...named("", name), type: "d6Skill", attribute, advance: advance(attribute, code) };
  });
  const arms = weapons.map((arm) => ({
    ...(arm.melee && { skill: "melee", melee: true, ammo: 0, capacity: 0, short: 0, medium: 0, long: 0 }),
    ...stockOf(D6_EQUIPMENT, arm),
    ...named("d6Weapon", arm.name, arm.key),
    damage: formatCode(pipsOf(arm.dice.replace(/^BD\+(?=\d+D)|^BD/, ""))),
  }));
  const worn = armour.map(({ name, key, dice }) => ({ ...named("d6Armour", name, key), protection: dice }));
  return { fields: fieldsOf(reading, D6_SKILLS), items: [...standard, ...own, ...arms, ...worn] };
}

function cdgWeapon(arm: EquipmentEntry): Item & Partial<CdgWeapon> {
  const [shortDamage = "", medium, long] = arm.dice.split("/");
  const stock = stockOf(CDG_EQUIPMENT, arm);
  const rest = stock?.shortDamage === shortDamage ? stock : undefined;
  return {
    ...(stock ?? (arm.melee && CDG_EQUIPMENT.find(({ melee }) => melee))),
    ...named("", arm.name, arm.key),
    type: "cdgWeapon",
    shortDamage,
    mediumDamage: medium ?? rest?.mediumDamage ?? shortDamage,
    longDamage: long ?? medium ?? rest?.longDamage ?? shortDamage,
  };
}

function cdgSheet(reading: StatBlock, settings?: Settings): ActorData {
  const { values, maxima, other, weapons } = reading;
  const number = (id: string, otherwise = STARTING_SCORE) => Number(values.get(id) ?? otherwise);
  const body = { strength: number("strength"), constitution: number("constitution") };
  const life = number("life", suggestedLife(body, settings));
  const blows = number("blows", suggestedBlows(body, settings));
  const most = (id: string, now: number) => Math.max(1, now, maxima.get(id) ?? 0);
  const standard = CDG_SKILLS.map((skill) => ({ ...skill, score: number(skill.key) }));
  const own = [...other].map(([name, score]): CdgSkill => ({
    ...named("", name),
    type: "cdgSkill",
    kind: "special",
    score: Number(score),
  }));
  return {
    fields: {
      ...fieldsOf(reading, CDG_SKILLS),
      life,
      blows,
      maxLife: most("life", life),
      maxBlows: most("blows", blows),
    },
    items: [...standard, ...own, ...weapons.map(cdgWeapon)],
  };
}

export const actorDataOf = (reading: StatBlock, settings?: Settings) =>
  reading.ruleset === "d6" ? d6Sheet(reading) : cdgSheet(reading, settings);
