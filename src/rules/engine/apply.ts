import { movedTo, standsAt } from "../map/geometry";
import type { Character, Combat, Round } from "../state/state";
import type { Bounds, CharacterChange, CombatChange, FieldRef } from "./changes";

export const clamp = (value: number, { min = -Infinity, max = Infinity }: Bounds) =>
  Math.min(max, Math.max(min, value));

/** The value in a place, or undefined if its item or mark is gone. */
export function valueAt(character: Character, { item, mark, field }: FieldRef): unknown {
  const id = item ?? mark;
  const holder = id ? (item ? character.items : character.marks).find((record) => record.id === id) : character;
  return holder && Reflect.get(holder, field);
}

function withValue<C extends Character>(character: C, { item, mark, field }: FieldRef, value: unknown): C {
  const edit = <R extends { id: string }>(records: readonly R[], id: string) =>
    records.map((record) => (record.id === id ? { ...record, [field]: value } : record));
  if (item) return { ...character, items: edit(character.items, item) };
  if (mark) return { ...character, marks: edit(character.marks, mark) };
  return { ...character, [field]: value };
}

const without = <R extends { id: string }>(records: readonly R[], { id }: R) =>
  records.filter((each) => each.id !== id);

const including = <R extends { id: string }>(records: readonly R[], record: R, index: number) =>
  without(records, record).toSpliced(index, 0, record);

/** A change to an item or mark that is no longer there does nothing. */
export function changeCharacter<C extends Character>(character: C, change: CharacterChange): C {
  switch (change.op) {
    case "add": {
      const value = valueAt(character, change);
      if (typeof value !== "number") return character;
      const bounds = change.by < 0 ? { min: change.min } : { max: change.max };
      return withValue(character, change, clamp(value + change.by, bounds));
    }
    case "set":
      return withValue(character, change, change.to);
    case "mark":
      return { ...character, marks: including(character.marks, change.mark, change.index) };
    case "unmark":
      return { ...character, marks: without(character.marks, change.mark) };
    case "place": {
      const { position } = character;
      return position && standsAt(position, change.from)
        ? { ...character, position: movedTo(position, change.from, change.to) }
        : character;
    }
    case "give":
      return { ...character, items: including(character.items, change.item, change.index) };
    case "take":
      return { ...character, items: without(character.items, change.item) };
  }
}

/** A change to a round that is over does nothing. */
function changeRound(round: Round | null, change: Exclude<CombatChange, { op: "light" }>): Round | null {
  if (change.op === "round") return change.to;
  if (round?.number !== change.round) return round;
  if (change.op === "entry") {
    const index = round.entries.findIndex((entry) => entry.who === change.who);
    const entries = round.entries.toSpliced(index < 0 ? Infinity : index, 1, ...(change.to ? [change.to] : []));
    return { ...round, entries };
  }
  const { who, value } = change;
  const spent = round.spent.filter((slot) => slot.who !== who || slot.value !== value);
  return { ...round, spent: change.op === "spend" ? [...spent, { who, value }] : spent };
}

export function changeCombat(combat: Combat, change: CombatChange): Combat {
  if (change.op !== "light") return { ...combat, round: changeRound(combat.round, change) };
  const { light, ...rest } = combat;
  return change.to ? { ...rest, light: change.to } : rest;
}
