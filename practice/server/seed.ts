import { clone, randomID, type Data } from "../common/objects";
import { COLLECTIONS, EMBEDDED, WORLD_DOCUMENTS } from "../common/protocol";
import type { DocumentName, World, WorldCollection } from "../common/protocol";
import { sourcesIn } from "../common/world";

/** A world as plain source data. Documents may leave out schema defaults, and `_id` if nothing refers to them. */
export interface WorldSeed extends Partial<Record<WorldCollection, Data[]>> {
  title: string;
  /** `seat` is the name in the address. Role 4 is a GM and 1 a player. With no `name`, the seat's is shown. */
  users: { _id: string; seat: string; role: number; name?: string; character?: string }[];
  /** By full key, such as `asalto.ruleset`. */
  settings?: Data;
}

/** Pads a readable name into a document id. */
export const seedId = (name: string): string => name.padEnd(16, "0");

export function worldFromSeed(seed: WorldSeed): World {
  const world: Data = clone({ settings: {}, ...seed });
  giveIds(world, WORLD_DOCUMENTS);
  return world as World;
}

function giveIds(holder: Data, types: readonly DocumentName[]): void {
  for (const type of types) {
    holder[COLLECTIONS[type]] ??= [];
    for (const source of sourcesIn(holder, type)) {
      source._id ||= randomID();
      giveIds(source, EMBEDDED[type] ?? []);
    }
  }
}
