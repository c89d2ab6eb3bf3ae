import { derivedId, isDocumentId } from "./ids";
import { findItem } from "./items";
import type { Character, Item } from "./state";
import { folded } from "./text";

/** A name without its case, accents or punctuation. */
export const plainName = (name: string) => (folded(name).match(/[\p{L}\d]+/gu) ?? []).join(" ");

/** The id of a character's item for a standard skill. */
export const idOfSkill = (key: string) => derivedId("skill", key);

/** What intents and weapons call a skill. */
export const skillReference = (skill: Item) => skill.key || skill.id;

/** A ruleset's standard skills. Every character has them all, whether or not their sheet holds an item for each. */
export class StandardSkills<S extends Item> {
  private readonly byName: ReadonlyMap<string, string>;

  /** `names` has, for each key, what users may have called a skill of their own that is this one. */
  constructor(
    readonly all: readonly S[],
    readonly names: Readonly<Record<string, readonly string[]>>,
  ) {
    this.byName = new Map(Object.entries(names).flatMap(([key, list]) => list.map((name) => [plainName(name), key])));
  }

  /** The standard skill that a character's skill is, by its key or else by its name. Blank if it is none. */
  keyOf(skill: S): string {
    return skill.key || ("of" in skill && skill.of ? "" : (this.byName.get(plainName(skill.name)) ?? ""));
  }

  /** The standard skills that are not among these. */
  missingFrom(own: readonly S[]): S[] {
    const known = new Set(own.map((skill) => this.keyOf(skill)));
    return this.all.filter(({ key }) => !known.has(key));
  }

  /** One of a character's own items, by id or key. */
  findIn(own: readonly S[], reference: string): S | undefined {
    if (!reference) return undefined;
    return (
      own.find(({ id, key }) => id === reference || key === reference) ??
      own.find((skill) => this.keyOf(skill) === reference)
    );
  }
}

/** A character's item of the same type and name as somebody else's. */
export const namesakeOf = <C extends Character>({ items }: C, model: Item): C["items"][number] | undefined =>
  items.find(({ type, name }) => type === model.type && plainName(name) === plainName(model.name));

/** A weapon that was used with its last owner's own skill takes the new owner's of that name, or else the usual one. */
export function skillForNewOwner(
  weapon: { skill: string },
  from: Character | undefined,
  to: Character,
  usual: string,
): string {
  const old = from?.items.find(({ id }) => id === weapon.skill);
  if (!old) return isDocumentId(weapon.skill) && !findItem(to.items, weapon.skill) ? usual : weapon.skill;
  return old.key || (namesakeOf(to, old)?.id ?? usual);
}
