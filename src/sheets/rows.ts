import { localize, t } from "../platform/language";
import { nameOfItem } from "../rules/core/items";
import type { Item } from "../rules/core/state";
import type { Field } from "./form/fields";
import { choice, metres, upTo, whole, type Kind } from "./form/kinds";
import type { Check, Section, Summary } from "./layout";

const BANDS = ["short", "medium", "long"] as const;
type Band = (typeof BANDS)[number];

type Firearm = Record<Band | "ammo" | "capacity", number>;
type NumberFields<Name> = (name: Name, kind: Kind<number>) => Field;

export const nameOf = (item: Item) => localize(nameOfItem(item));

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

/** A range takes along any other that it passes, so they can be typed in any order. */
export function rangeSection(field: NumberFields<Band>, weapon: Firearm): Section {
  const fields = BANDS.map((band, place) => {
    const along = (value: number) => {
      const passed = BANDS.filter((other, at) => (at < place ? weapon[other] > value : weapon[other] < value));
      return Object.fromEntries(passed.map((other) => [other, value]));
    };
    return field(band, { ...metres, along });
  });
  return { title: t("sheet.section.range"), fields };
}

/** On the weapon's own sheet, each makes room for the other. */
export const ammoFields = (field: NumberFields<"ammo" | "capacity">, weapon: Firearm) => [
  field("ammo", { ...whole(), along: (ammo) => ammo > weapon.capacity && { capacity: ammo } }),
  field("capacity", { ...whole(), along: (capacity) => capacity < weapon.ammo && { ammo: capacity } }),
];

export const firearmSummary = (field: NumberFields<"ammo">, weapon: Firearm, facts: string[]): Summary => ({
  facts: [...facts, `${weapon.short}/${weapon.medium}/${weapon.long} m`],
  field: field("ammo", upTo(weapon.capacity, "ammo")),
  most: weapon.capacity,
});

export const quantityField = (field: NumberFields<"quantity">) => field("quantity", whole());
