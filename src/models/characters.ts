import { nameOfActor, sourceOf } from "../platform/documents";
import { t } from "../platform/language";
import type { Character, Item, Mark } from "../rules/core/state";
import { screen, type Screened } from "./damage";

/** What every model stores beside the rules' own fields. */
interface Bookkeeping {
  applied: string[];
}

interface ItemSource {
  _id: string;
  type: string;
  name: string;
  img?: string;
  flags?: object;
  effects?: object[];
  system: Omit<Item, "id" | "type" | "name"> & Bookkeeping;
}

function without<T extends object, K extends keyof T>(record: T, key: K): Omit<T, K> {
  return Object.fromEntries(Object.entries(record).filter(([name]) => name !== key)) as Omit<T, K>;
}

function readItem({ _id: id, type, name, img, flags, effects, system }: ItemSource): Item {
  return { ...without(system, "applied"), id, type, name, host: { img, flags, effects } };
}

/** The data from which Foundry creates an item. A standard one is named in the creator's language. */
export function itemSource({ id, type, name, host, ...system }: Item) {
  return { ...host, _id: id, type, name: name || t(`stock.${type}.${system.key}`), system };
}

export const appliedTo = (document: { system: object }) => (document.system as Partial<Bookkeeping>).applied ?? [];

/** On a player's client a secret roll has left no mark, so no sheet, tooltip or odds can give it away. */
const isSeen = ({ veil }: Mark) => veil === undefined || game.user.isGM || veil === game.user.id;

const characters = new WeakMap<object, Screened>();

function read(actor: Actor.Implementation): Screened {
  const name = nameOfActor(actor);
  let known = characters.get(actor);
  if (known?.character.name !== name) {
    const stored = {
      ...without(sourceOf<Pick<Character, "marks"> & Bookkeeping>(actor.system), "applied"),
      id: actor.uuid,
      name,
      pc: actor.type.endsWith("Character"),
      items: actor.items.map((item) => readItem(sourceOf<ItemSource>(item))),
    };
    known = screen(actor.type, stored, isSeen);
    characters.set(actor, known);
  }
  return known;
}

/** An actor as the rules see it: its stored fields, under the same names. */
export const readCharacter = (actor: Actor.Implementation): Character => read(actor).character;

export const damageIn = (actor: Actor.Implementation) => read(actor).damage;

let revision = 0;

/** Goes up whenever any character may have changed. */
export const characterRevision = () => revision;

export function forgetCharacter(actor?: object): void {
  if (actor) characters.delete(actor);
  revision++;
}
