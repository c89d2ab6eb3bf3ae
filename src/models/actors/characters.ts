import { sourceOf } from "../../platform/documents";
import { t } from "../../platform/language";
import { positionOfToken } from "../../platform/positions";
import { RULESETS } from "../../rules";
import { seesMark } from "../../rules/knowledge/viewer";
import { kindOfType } from "../../rules/state/schema";
import { type Character, type Id, isVehicle, type Item, type Mark } from "../../rules/state/state";
import { type ItemType, rulesetOfType } from "../document-types";
import { inSortOrder } from "../items/sorting";
import {
  characterFor,
  charactersFromTemplate,
  dispositionOfActor,
  isHidden,
  nameOfActor,
  placesOf,
  tokenOnMap,
  tokensOf,
} from "../world/roster";
import { activeRuleset } from "../world/settings";
import { readEffects } from "./effects";
import { validateCharacter, type ValidatedCharacter } from "./validation";

/** What every model stores beside the rules' own fields. */
interface Bookkeeping {
  applied: string[];
  format: number;
}

interface ItemSource {
  _id: string;
  type: string;
  name: string;
  img?: string;
  sort?: number;
  flags?: object;
  effects?: object[];
  system: Omit<Item, "id" | "type" | "name"> & Bookkeeping;
}

export function readItem({ _id: id, type, name, img, sort, flags, effects, system }: ItemSource): Item {
  const { applied, format, ...fields } = system;
  const isEmptyList = (value: unknown) => Array.isArray(value) && !value.length;
  return {
    ...(Object.fromEntries(Object.entries(fields).filter(([, value]) => !isEmptyList(value))) as typeof fields),
    id,
    type,
    name,
    host: { img, sort, flags, effects },
  };
}

/** The data from which Foundry creates an item. A standard one is named in the creator's language. */
export function itemSource({ id, type, name, host, ...system }: Item) {
  return { ...host, _id: id, type: type as ItemType, name: name || t(`stock.${type}.${system.key}`), system };
}

/** The uuid of the actor for which these marks were written. If it is another, this actor is a copy. */
export const marksOwnerOf = (actor: { system: object }) => (actor.system as { self?: Id }).self;

/** The commits that a document has had. */
export const commitsAppliedTo = (document: { system: object }) =>
  (document.system as Partial<Bookkeeping>).applied ?? [];

/** A player's client does not read the marks of secret rolls, so no sheet, tooltip or odds can reveal them. */
const isSeen = (mark: Mark) => seesMark({ gm: game.user.isGM, user: game.user.id }, mark);

/** The marks that a copy keeps, under ids that no card has made. */
export const marksOfCopy = (marks: readonly Mark[]): Mark[] =>
  activeRuleset()
    .conditions.marksOfCopy(marks)
    .map((mark, index) => ({ ...mark, id: `copy-${index}` }));

function readStored(actor: Actor.Implementation): ValidatedCharacter {
  const { applied, format, self, prefers, ...system } = sourceOf<
    Pick<Character, "marks" | "prefers"> & Bookkeeping & { self: Id }
  >(actor.system);
  const ruleset = RULESETS.find(({ id }) => id === rulesetOfType(actor.type));
  const whole = {
    ...(kindOfType(actor.type) === "vehicle" && ruleset?.vehicles.blank),
    ...system,
    ...(prefers?.length && { prefers }),
    id: actor.uuid,
    name: actor.name,
    pc: kindOfType(actor.type) === "character",
    items: inSortOrder(actor.items.map((item) => readItem(sourceOf<ItemSource>(item)))),
  };
  const { character, invalid } = validateCharacter(actor.type, whole, isSeen);
  const copied = !!self && self !== actor.uuid;
  const { effects, unread } = readEffects(actor, character);
  return {
    character: {
      ...character,
      ...(copied && { marks: marksOfCopy(character.marks) }),
      ...(effects.length && { effects }),
    },
    invalid: [...invalid, ...unread],
  };
}

/** Adds what the scenes and combats say: their name, their position, whether they are hidden, and where their links lead. */
function inPlace(actor: Actor.Implementation, character: Character): Character {
  const { id, marks } = character;
  const template = charactersFromTemplate(id).length > 0;
  // A vehicle that was left on another scene is there, so that nobody here is aboard it.
  const token = tokenOnMap(id) ?? (isVehicle(character) ? tokensOf(id)[0] : undefined);
  const disposition = !character.pc && dispositionOfActor(actor);
  const position = token && positionOfToken(token);
  const linked = (other: Id) => (template ? other : characterFor(other, id));
  return {
    ...character,
    name: nameOfActor(actor),
    marks: marks.map((mark) => (mark.at ? { ...mark, at: linked(mark.at) } : mark)),
    ...("superior" in character && { superior: linked(String(character.superior)) }),
    places: placesOf(id, character.pc || actor.hasPlayerOwner),
    ...(!character.pc && actor.hasPlayerOwner && { companion: true }),
    ...(disposition && { disposition }),
    ...(isHidden(id) && { hidden: true }),
    ...(template && { template }),
    ...(position && { position }),
  };
}

const stored = new WeakMap<object, ValidatedCharacter>();
let placed = new WeakMap<object, Character>();

function read(actor: Actor.Implementation): ValidatedCharacter {
  const known = stored.get(actor) ?? readStored(actor);
  stored.set(actor, known);
  return known;
}

/** An actor as the rules see it: its stored fields, under the same names. */
export function readCharacter(actor: Actor.Implementation): Character {
  const known = placed.get(actor) ?? inPlace(actor, read(actor).character);
  placed.set(actor, known);
  return known;
}

/** The actor's stored values that the rules can't read. */
export const invalidDataIn = (actor: Actor.Implementation) => read(actor).invalid;

let revision = 0;

/** Goes up whenever any character may have changed. */
export const characterRevision = () => revision;

/** Clears the cache for an actor or, with none, what every character takes from the scenes and combats. */
export function forgetCharacter(actor?: object): void {
  if (actor) for (const cache of [stored, placed]) cache.delete(actor);
  else placed = new WeakMap();
  revision++;
}
