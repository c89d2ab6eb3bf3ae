import type { Change } from "../../../rules/engine/changes";
import type { Character, Id } from "../../../rules/state/state";

const MAX_LETTERS = 60;
/** The order in which the tracker breaks a tie between namesakes. */
const byId = new Intl.Collator("es");

const cleanName = (name: string) =>
  [...name.normalize("NFC").replace(/[\s\p{Cc}]+/gu, " ")].slice(0, MAX_LETTERS).join("").trim() || "?";

/** A name for each id. Characters who share a name are numbered. */
function uniqueNames(characters: readonly Pick<Character, "id" | "name">[]): Map<Id, string> {
  const names = new Map<Id, string>();
  const taken = new Set(characters.map(({ name }) => cleanName(name)));
  for (const name of [...taken]) {
    const ids = characters
      .filter((each) => cleanName(each.name) === name)
      .map(({ id }) => id)
      .sort(byId.compare);
    let serial = 0;
    for (const id of ids) {
      let unique = name;
      while (ids.length > 1 && taken.has(unique))
        unique = `${name} ${String(++serial).padStart(String(ids.length).length, "0")}`;
      taken.add(unique);
      names.set(id, unique);
    }
  }
  return names;
}

const createdBy = (changes: readonly Change[]) =>
  changes.flatMap((change) => {
    if (change.op === "give") return { signature: `${change.who}|${change.item.type}`, id: change.item.id };
    return change.op === "mark" ? { signature: `${change.who}|${change.mark.kind}`, id: change.mark.id } : [];
  });

/** Turns a world's document ids into those of a replay file. */
export class ReplayIds {
  private readonly ids: Map<string, string>;

  constructor(characters: readonly Pick<Character, "id" | "name">[], combat: string) {
    this.ids = uniqueNames(characters);
    if (combat) this.ids.set(combat, "combat");
  }

  /** A copy of plain data with the replay's ids, and without each item's `host` data. */
  translate<T>(data: T): T {
    return JSON.parse(JSON.stringify(data), (key, value: unknown) => {
      if (key === "host") return undefined;
      return typeof value === "string" ? (this.ids.get(value) ?? value) : value;
    }) as T;
  }

  /** Learns the replay's ids of new marks and items, which derive from their owners' ids. */
  matchCreated(live: readonly Change[], replayed: readonly Change[]): void {
    const again = createdBy(replayed);
    for (const { signature, id } of createdBy(live)) {
      const index = again.findIndex((each) => each.signature === signature);
      for (const counterpart of index < 0 ? [] : again.splice(index, 1)) this.ids.set(id, counterpart.id);
    }
  }
}
