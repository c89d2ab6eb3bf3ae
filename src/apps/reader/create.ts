import { actorDataOf } from "../../formats/stat-blocks/actor-data";
import type { StatBlock } from "../../formats/stat-blocks/stat-block";
import { reviewNotesOf } from "../../formats/stat-blocks/summary";
import { itemSource } from "../../models/characters";
import { activeSettings } from "../../models/settings";
import { createMany } from "../../platform/documents";
import { localize, t } from "../../platform/language";
import { derivedId } from "../../rules/core/ids";
import type { Item } from "../../rules/core/state";

function itemData(item: Item, at: number) {
  const icon = "melee" in item && item.melee ? "melee" : item.type;
  const id = item.renamed ? derivedId("pasted", at) : derivedId("skill", item.key);
  return { ...itemSource({ ...item, id }), img: `systems/asalto/icons/items/${icon}.svg` };
}

function actorData(reading: StatBlock, pc: boolean) {
  const { fields, items } = actorDataOf(reading, activeSettings());
  const notes = reviewNotesOf(reading).map((remark) => localize(remark));
  return {
    name: reading.name || t("reader.unnamed"),
    type: `${reading.ruleset}${pc ? "Character" : "Npc"}`,
    system: { ...fields, notes: notes.join("\n") },
    items: items.map(itemData),
  };
}

/** Gives how many were made. */
export async function createActors(readings: StatBlock[], pc: boolean): Promise<number> {
  const data = readings.map((reading) => actorData(reading, pc));
  return (await createMany(CONFIG.Actor.documentClass, data)).length;
}
