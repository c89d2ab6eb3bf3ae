import { spoken, t } from "../platform/language";
import { nameOfItem } from "../rules/core/items";
import type { Item } from "../rules/core/state";
import type { Field } from "./form/fields";
import { checked, choice, metres, refuse, supply, whole, type Kind } from "./form/kinds";
import type { Check, Section, Summary } from "./layout";

const BANDS = ["short", "medium", "long"] as const;
type Band = (typeof BANDS)[number];

type Firearm = Record<Band | "ammo" | "capacity", number>;
type NumberFields<Name> = (name: Name, kind: Kind<number>) => Field;

export const nameOf = (item: Item) => spoken(nameOfItem(item));

const iconOf = (name: string) => `systems/asalto/icons/items/${name}.svg`;

/** A type's default image shows a firearm, which would be wrong for a knife. */
export function imageOf({ img, type, system }: Actor.Implementation | Item.Implementation) {
  const isBlade = "melee" in system && system.melee && img === iconOf(type);
  return isBlade ? iconOf("melee") : img;
}

export const byName = <Named extends { name: string }>(list: readonly Named[]) =>
  list.toSorted((a, b) => a.name.localeCompare(b.name, game.i18n.lang));

/** What intents and weapons call a skill. */
export const referenceOf = (skill: Item) => skill.key || skill.id;

export const skillCheck = (skill: Item, field: (wording: { label: string }) => Field): Check => ({
  skill: referenceOf(skill),
  item: skill.id,
  name: nameOf(skill),
  field: field({ label: nameOf(skill) }),
});

/** The skills that a weapon may be used with. One that is gone stays on the list, so that the field tells the truth. */
export function skillChoice(skills: readonly Item[], current: string) {
  const names = new Map(skills.map((skill) => [referenceOf(skill), nameOf(skill)]));
  if (!names.has(current)) names.set(current, t("sheet.missingSkill"));
  const sorted = byName([...names].map(([id, name]) => ({ id, name })));
  return choice(sorted.map(({ id, name }) => [id, name] as const));
}

export function rangeSection(field: NumberFields<Band>, weapon: Firearm): Section {
  const range = (band: Band) =>
    checked(metres, (value) => {
      const { short, medium, long } = Object.assign({ ...weapon }, { [band]: value });
      if (short > medium || medium > long) refuse("ranges", { short, medium, long });
    });
  const fields = BANDS.map((band) => field(band, range(band)));
  return { title: t("sheet.section.range"), fields };
}

const bullets = (weapon: Firearm) => supply("ammo", weapon.ammo, weapon.capacity);

export const ammoFields = (field: NumberFields<"ammo" | "capacity">, weapon: Firearm) => [
  field("ammo", bullets(weapon).now),
  field("capacity", bullets(weapon).most),
];

export const firearmSummary = (field: NumberFields<"ammo">, weapon: Firearm, facts: string[]): Summary => ({
  facts: [...facts, `${weapon.short}/${weapon.medium}/${weapon.long} m`],
  field: field("ammo", bullets(weapon).now),
  most: weapon.capacity,
});

export const quantityField = (field: NumberFields<"quantity">) => field("quantity", whole());
