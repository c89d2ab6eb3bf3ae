import { defaultImage, imageOfItem } from "../models/images";
import { inSortOrder } from "../models/items/order";
import { MAX_RANK } from "../models/items/trait";
import { localizeText, t } from "../platform/language";
import { type Explosive, MAX_ZONE_METRES, radiiOf } from "../rules/shared/explosives/explosive-items";
import { nameOfItem } from "../rules/state/items";
import type { Trait } from "../rules/dice/modifiers/modifier";
import { skillReference } from "../rules/state/skills";
import type { Item } from "../rules/state/state";
import {
  atMost,
  choice,
  type FieldType,
  integer,
  metres,
  optional,
  refuseInput,
  signedInteger,
  validated,
} from "./form/field-types";
import type { FieldFactory, SheetField } from "./form/fields";
import type { FieldSection, ItemSummary, Rollable } from "./layout";

const BANDS = ["short", "medium", "long"] as const;
type Band = (typeof BANDS)[number];

type Firearm = Record<Band | "ammo" | "capacity", number> & { magazines: number | null };
type NumberFields<Name> = (name: Name, type: FieldType<number>) => SheetField;

export const itemName = (item: Item) => localizeText(nameOfItem(item));

/** An item that has its type's default image shows its own drawing, or a blade if it is a melee weapon. */
export function displayImageOf({ img, type, system }: Actor.Implementation | Item.Implementation) {
  const isDefault = [type, "melee"].some((name) => img === defaultImage("items", name));
  return isDefault ? imageOfItem({ ...system, type, key: String(Reflect.get(system, "key")) }) : img;
}

export const sortedByName = <Named extends { name: string }>(list: readonly Named[]) =>
  list.toSorted((a, b) => a.name.localeCompare(b.name, game.i18n.lang));

/** Skills go by name, until somebody drags one. */
export const skillsInOrder = <Skill extends Item>(skills: readonly Skill[]) =>
  inSortOrder(skills.toSorted((a, b) => itemName(a).localeCompare(itemName(b), game.i18n.lang)));

export const rollableSkill = (skill: Item, field: (labels: { label: string }) => SheetField): Rollable => ({
  skill: skillReference(skill),
  item: skill.id === skill.key ? undefined : skill.id,
  isSkill: true,
  name: itemName(skill),
  field: field({ label: itemName(skill) }),
});

/** The skills that a weapon may be used with. One that is gone stays on the list, so that the field shows what is stored. */
export function skillChoice(skills: readonly Item[], current: string) {
  const distinct = new Map(skills.map((skill) => [skillReference(skill), skill]));
  const choices = skillsInOrder([...distinct.values()]).map(
    (skill) => [skillReference(skill), itemName(skill)] as const,
  );
  return choice(distinct.has(current) ? choices : [...choices, [current, t("sheet.missingSkill")]]);
}

/** Setting a range also moves any other that it passes, so they can be typed in any order. */
export function rangeSection(field: NumberFields<Band>, weapon: Firearm): FieldSection {
  const fields = BANDS.map((band, place) => {
    const alsoChanges = (value: number) => {
      const passed = BANDS.filter((other, at) => (at < place ? weapon[other] > value : weapon[other] < value));
      return Object.fromEntries(passed.map((other) => [other, value]));
    };
    return field(band, { ...metres, alsoChanges });
  });
  return { title: t("sheet.section.range"), fields };
}

/** On a weapon's own sheet, more ammunition raises the capacity, and less capacity lowers the ammunition. */
export const ammoFields = (field: NumberFields<"ammo" | "capacity">, weapon: Firearm) => [
  field("ammo", { ...integer(), alsoChanges: (ammo) => ammo > weapon.capacity && { capacity: ammo } }),
  field("capacity", { ...integer(), alsoChanges: (capacity) => capacity < weapon.ammo && { ammo: capacity } }),
];

export const firearmSummary = (field: NumberFields<"ammo">, weapon: Firearm, facts: string[]): ItemSummary => ({
  facts: [
    ...facts,
    `${weapon.short}/${weapon.medium}/${weapon.long} m`,
    ...(weapon.magazines === null ? [] : [t("supplies.magazines", { count: weapon.magazines })]),
  ],
  field: field("ammo", atMost(weapon.capacity, "ammo")),
  max: weapon.capacity,
});

export const magazinesInput = (
  field: (name: "magazines", type: FieldType<number | null>, labels: object) => SheetField,
) => field("magazines", optional(integer(), null), { placeholder: "∞" });

/** A trait's sheet. */
export const traitSections = (field: FieldFactory<Trait>): FieldSection[] => [
  { fields: [field("rank", signedInteger(MAX_RANK))] },
];

export const quantityField = (field: NumberFields<"quantity">) => field("quantity", integer());

const ZONES = ["zone1", "zone2", "zone3"] as const;

export const explosiveSummary = (field: NumberFields<"quantity">, explosive: Explosive): ItemSummary => ({
  facts: [t("sheet.damage", { dice: explosive.damage }), `${radiiOf(explosive).join("/")} m`],
  field: quantityField(field),
});

/** An explosive's sheet. A zone must be wider than the one inside it, or 0 if it has none from there on. */
export function explosiveSections(
  field: FieldFactory<Explosive>,
  explosive: Explosive,
  damage: FieldType<string>,
): FieldSection[] {
  const zones = ZONES.map((zone, place) => {
    const inner = explosive[ZONES[place - 1] ?? zone];
    const check = (value: number) => {
      if (value > MAX_ZONE_METRES) refuseInput("zoneTooWide", { most: MAX_ZONE_METRES });
      if (place ? value && (!inner || value <= inner) : !value) refuseInput("zoneOrder");
    };
    // An outer zone that this one passes is dropped, and the next takes its place.
    const alsoChanges = (value: number) => {
      const outer = ZONES.slice(place + 1);
      const passed = outer.filter((each) => !value || explosive[each] <= value);
      const left = outer.filter((each) => !passed.includes(each)).map((each) => explosive[each]);
      return Object.fromEntries(outer.map((each, index) => [each, left[index] ?? 0]));
    };
    return field(zone, { ...validated(metres, check), alsoChanges });
  });
  return [
    { fields: [field("damage", damage), quantityField(field)] },
    { title: t("sheet.section.zones"), fields: zones },
  ];
}
