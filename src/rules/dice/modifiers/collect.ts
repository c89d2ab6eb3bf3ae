import type { Intent } from "../../engine/intent";
import { areAlike, isExplosive, isWeapon, nameOfItem, quantityOf } from "../../state/items";
import { kindOfType } from "../../state/schema";
import type { Character, Id, Item } from "../../state/state";
import { type DisplayText, secretWord } from "../../state/text";
import type { Term } from "../sum";
import { type Circumstances, counts, modifiersOf } from "./modifier";

/** What items, effects, the dialog and modules add to a number. `Conditions.collect` joins it to the conditions'. */

/**
 * What conditions need to know of a roll. An `attempt` is a roll of an ability, on which they bear. One that is made
 * as if `unhurt` ignores the wound level.
 */
type Tag = "attempt" | "unhurt" | "defending" | "driving";

/** A number, as modifiers see it. */
export interface Modified {
  /** Every target that it answers to, such as `attack`, its skill and that skill's attribute. */
  names: readonly string[];
  circumstances?: Circumstances;
  tags?: readonly (Tag | false | undefined)[];
  /** For the dice that an attack gets beforehand, its targets. */
  at?: readonly Id[];
  /** What help for a task may call the ability that is rolled. */
  tasks?: readonly string[];
}

export interface Modifiable extends Modified {
  /** Whose conditions, items and effects count. */
  owner: Id;
}

/** A weapon or an explosive counts only for its own attack, armour while it is worn, and gear while there is any. */
function isInUse(item: Item, weapon?: string): boolean {
  if (isWeapon(item) || isExplosive(item)) return item.id === weapon;
  return kindOfType(item.type) === "armour" ? !!Reflect.get(item, "worn") : quantityOf(item) !== 0;
}

const sheetTerm = (owner: Id, name: DisplayText, value: number): Term => ({
  id: "term.carried",
  label: secretWord("sheet", owner, name),
  value,
  origin: "sheet",
  rule: "modifiers",
});

/** What a character's effects and items add to a number. `ticked` are the ids of those ticked in the dialog. */
export function carriedTerms(
  { id, items, effects = [] }: Character,
  number: Modified,
  ticked: Intent["ticked"] = [],
): Term[] {
  const terms = effects
    .filter(({ to }) => number.names.includes(to))
    .map(({ name, value }) => sheetTerm(id, { text: name }, value));
  const inUse = items.filter((item) => item.modifiers && isInUse(item, number.circumstances?.weapon));
  for (const item of inUse) {
    // Things of one kind count once, however many rows they are in.
    const alike = inUse.filter((other) => other === item || areAlike(item, other));
    if (alike[0] !== item) continue;
    const now = { ...number.circumstances, ticked: alike.some(({ id }) => ticked.includes(id)) };
    for (const modifier of modifiersOf(item)) {
      if (answersTo(number, modifier.to) && counts(modifier, now))
        terms.push(sheetTerm(id, nameOfItem(item), modifier.value));
    }
  }
  return terms;
}

/** What modules and macros add to a number. They run on the sender's client, so each term names its sender. */
export const sentTerms = ({ modifiers = [], addedBy }: Intent, names: readonly string[]): Term[] =>
  modifiers
    .filter(({ to }) => names.includes(to))
    .map(({ label, value }) => ({
      id: "term.added",
      label: { text: label },
      value,
      origin: "module",
      rule: "gm",
      ...(addedBy && { addedBy }),
    }));

/** The term of a free modifier, with the reason given for it and who gave it. */
export const asFree = ({ reason, addedBy }: Intent, term: Term): Term => ({
  ...term,
  ...(reason && { label: { text: reason } }),
  ...(addedBy && { addedBy }),
});

/** A key without the number that ends a second roll's, as in `attack2`. */
export const baseKey = (key: string) => key.replace(/\d+(?=\.|$)/, "");

/** The target of a modifier that bears on every roll of an ability. */
export const EVERY_ROLL = "attempt";

export const answersTo = (number: Modified, to: string) =>
  to === EVERY_ROLL ? isTagged(number, EVERY_ROLL) : number.names.includes(to);

export const isTagged = ({ tags }: Modified, tag: Tag) => !!tags?.includes(tag);
