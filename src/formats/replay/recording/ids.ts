import type { Change } from "../../../rules/core/changes";
import type { Character, Id } from "../../../rules/core/state";

const MOST_LETTERS = 60;
/** The order in which the tracker breaks a tie between namesakes. */
const byId = new Intl.Collator("es");

const tidy = (name: string) =>
  [...name.normalize("NFC").replace(/[\s\p{Cc}]+/gu, " ")].slice(0, MOST_LETTERS).join("").trim() || "?";

/** Namesakes are numbered. */
function uniqueNames(characters: readonly Pick<Character, "id" | "name">[]): Map<Id, string> {
  const names = new Map<Id, string>();
  const taken = new Set(characters.map(({ name }) => tidy(name)));
  for (const name of [...taken]) {
    const ids = characters
      .filter((each) => tidy(each.name) === name)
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

const madeBy = (changes: readonly Change[]) =>
  changes.flatMap((change) => {
    if (change.op === "give") return { as: `${change.who}|${change.item.type}`, id: change.item.id };
    return change.op === "mark" ? { as: `${change.who}|${change.mark.kind}`, id: change.mark.id } : [];
  });

/** Turns the table's ids into those of a replay file. */
export class Renaming {
  private readonly ids: Map<string, string>;

  constructor(characters: readonly Pick<Character, "id" | "name">[], combat: string) {
    this.ids = uniqueNames(characters);
    if (combat) this.ids.set(combat, "combat");
  }

  /** A copy of plain data, without what only the host keeps of an item. */
  of<T>(data: T): T {
    return JSON.parse(JSON.stringify(data), (key, value: unknown) => {
      if (key === "host") return undefined;
      return typeof value === "string" ? (this.ids.get(value) ?? value) : value;
    }) as T;
  }

  /** A mark or item may get another id in the replay: that of a thing picked up derives from its new owner's. */
  follow(live: readonly Change[], replayed: readonly Change[]): void {
    const again = madeBy(replayed);
    for (const [index, { as, id }] of madeBy(live).entries()) {
      const twin = again[index];
      if (twin?.as === as) this.ids.set(id, twin.id);
    }
  }
}
