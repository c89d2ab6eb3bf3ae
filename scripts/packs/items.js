import { imageOfItem } from "../../src/models/images";
import { derivedId } from "../../src/rules/state/ids.ts";
import { LANGUAGES } from "./languages.js";

/** A compendium's index shows the stored name, so it is in both languages. A sheet shows the viewer's own. */
export function nameOf(type, key) {
  const names = Object.values(LANGUAGES).map(({ stock }) => stock[type][key]);
  return [...new Set(names)].join(" / ");
}

/** The source of a ruleset's standard item, with any `changes` to its fields. */
export const itemSource = ({ id, type, name, ...system }, changes) => ({
  _id: derivedId("item", type, id),
  type,
  name: name || nameOf(type, id),
  img: imageOfItem({ type, ...system }),
  system: { ...system, ...changes },
});

export const itemsOfType = ({ skills, equipment }, type) =>
  [...skills, ...equipment].filter((item) => item.type === type).map((item) => itemSource(item));
