import { itemSource } from "../../models/characters";
import { activeSettings } from "../../models/settings";
import { createMany } from "../../platform/documents";
import { spoken, t } from "../../platform/language";
import { derivedId } from "../../rules/core/ids";
import type { Item } from "../../rules/core/state";
import type { Reading } from "../../rules/reader/reading";
import { sheetOf } from "../../rules/reader/sheet";
import { remarksOf } from "../../rules/reader/summary";

function itemData(item: Item, at: number) {
  const icon = "melee" in item && item.melee ? "melee" : item.type;
  const id = item.renamed ? derivedId("pasted", at) : derivedId("skill", item.key);
  return { ...itemSource({ ...item, id }), img: `systems/asalto/icons/items/${icon}.svg` };
}

function actorData(reading: Reading, pc: boolean) {
  const { fields, items } = sheetOf(reading, activeSettings());
  const notes = remarksOf(reading).map((remark) => spoken(remark));
  return {
    name: reading.name || t("reader.unnamed"),
    type: `${reading.ruleset}${pc ? "Character" : "Npc"}`,
    system: { ...fields, notes: notes.join("\n") },
    items: items.map(itemData),
  };
}

/** Gives how many were made. */
export async function createActors(readings: Reading[], pc: boolean): Promise<number> {
  const data = readings.map((reading) => actorData(reading, pc));
  return (await createMany(CONFIG.Actor.documentClass, data)).length;
}
