import type { Scalar } from "../../engine/changes";
import type { Ruleset } from "../../engine/ruleset";
import { nameOfItem, quantityOf } from "../../state/items";
import { same } from "../../state/same";
import { kindOfType, labelOfField, schemaOf } from "../../state/schema";
import { type Character, type Id, isVehicle, type Item } from "../../state/state";
import { type DisplayText, i18n } from "../../state/text";
import { amountIn, type Score } from "./campaign";

/** The scores that an edit has changed by itself, and not through their bases, with the value of each before it. */
export function changedScores(before: readonly Score[], after: readonly Score[]): (Score & { from: number })[] {
  const own = ({ value, base = 0 }: Score) => value - base;
  const gone = before.filter(({ id }) => !after.some((score) => score.id === id));
  return [...after, ...gone.map((score) => ({ ...score, value: score.base ?? 0 }))].flatMap((score) => {
    const old = before.find(({ id }) => id === score.id) ?? { ...score, value: score.base ?? 0 };
    return old.value !== score.value && own(old) !== own(score) ? { ...score, from: old.value } : [];
  });
}

const change = (name: DisplayText, from: DisplayText, to: DisplayText) => i18n("edits.change", { name, from, to });

const shown = (value: unknown): DisplayText =>
  typeof value === "boolean" ? i18n(`edits.${value}`) : { text: String((value as Scalar) ?? "") || "–" };

/** Each stored field that differs, but for those that are `told` otherwise. */
const fieldEdits = (type: string, before: object, after: object, told: readonly string[]) =>
  Object.keys(schemaOf(type)).flatMap((name) => {
    const [from, to] = [before, after].map((record): unknown => Reflect.get(record, name));
    const text = (value: unknown) => (name === "superior" && value ? { who: value as Id } : shown(value));
    return from === to || told.includes(name) ? [] : change(i18n(labelOfField(type, name)), text(from), text(to));
  });

function itemEdits(before: Item | undefined, after: Item | undefined): DisplayText[] {
  const item = after ?? before;
  if (!item || before === after) return [];
  const edits = [
    ...(before && after ? fieldEdits(item.type, before, after, ["advance", "score"]) : []),
    ...(same(before?.modifiers, after?.modifiers) ? [] : [i18n("edits.modifiers")]),
    ...(same([before?.powers, before?.inflicts], [after?.powers, after?.inflicts]) ? [] : [i18n("edits.powers")]),
  ];
  // A skill that comes or goes is told by its score.
  const moves = !(before && after) && kindOfType(item.type) !== "skill";
  const all = moves
    ? [i18n(after ? "edits.added" : "edits.removed", { count: quantityOf(item) ?? 1 }), ...edits]
    : edits;
  return all.map((edit) => i18n("edits.ofItem", { item: nameOfItem(item), edit }));
}

/** Every change to a character that the rules read, in words. `type` is their actor's. */
export function editsBetween({ campaign }: Ruleset, type: string, before: Character, after: Character): DisplayText[] {
  const [old, scores] = [before, after].map((each) => (isVehicle(each) ? [] : campaign.scores(each)));
  const itemOf = ({ items }: Character, id: string) => items.find((item) => item.id === id);
  return [
    ...changedScores(old ?? [], scores ?? []).map(({ label, unit, from, value }) =>
      change(label, amountIn(unit, from), amountIn(unit, value)),
    ),
    ...fieldEdits(type, before, after, scores?.map(({ id }) => id) ?? []),
    ...[...new Set([...before.items, ...after.items].map(({ id }) => id))].flatMap((id) =>
      itemEdits(itemOf(before, id), itemOf(after, id)),
    ),
    ...(same(before.effects, after.effects) ? [] : [i18n("edits.effects")]),
    ...(same(before.marks, after.marks) ? [] : [i18n("edits.conditions")]),
  ];
}
