/** The item from which one of the GM's conditions is read. */
import * as v from "valibot";
import { EVERY_ROLL } from "../../dice/modifiers/collect";
import { modifierSchema } from "../../dice/modifiers/modifier";
import { type ItemOf, nameOfItem } from "../../state/items";
import { defineType, field, MAX_SCORE } from "../../state/schema";
import type { Item } from "../../state/state";
import { type DisplayText, i18n, type I18nText } from "../../state/text";
import { TIME_UNITS } from "../time/duration";

/** What a successful check does when a stage runs out. */
const SUCCESSES = ["stay", "back", "cure"] as const;

export const CONDITION = defineType("condition", "condition", {
  /** The ability that is checked when a stage runs out, or blank. */
  skill: field.text("", { section: "check" }),
  /** D6's difficulty, or what Comandos adds to the die. */
  difficulty: field.count(0, { min: -MAX_SCORE, max: MAX_SCORE, section: "check" }),
  onSuccess: { ...field.choice(SUCCESSES, "stay", "conditions.onSuccess"), section: "check" },
});
export type ConditionItem = ItemOf<typeof CONDITION>;

export const stageSchema = v.object({
  /** Blank for a standard stage, which is named by its `key`. */
  name: v.string(),
  key: v.optional(v.string()),
  modifiers: v.array(v.omit(modifierSchema, ["when"])),
  /** The id of a status that it sets, or blank. */
  status: v.string(),
  /** How long it lasts. Null is for ever. */
  amount: v.nullable(v.number()),
  unit: v.picklist(TIME_UNITS),
  secret: v.boolean(),
});
export type Stage = v.InferOutput<typeof stageSchema>;

export const NEW_STAGE: Stage = { name: "", modifiers: [], status: "", amount: null, unit: "hours", secret: false };

/** A condition from its first stage to its last. A character who catches it keeps this copy. */
export const courseSchema = v.object({
  /** A standard condition's key, or else the item's id. */
  id: v.string(),
  key: v.string(),
  name: v.string(),
  renamed: v.boolean(),
  img: v.optional(v.string()),
  skill: v.string(),
  difficulty: v.number(),
  onSuccess: v.picklist(SUCCESSES),
  stages: v.array(stageSchema),
});
export type Course = v.InferOutput<typeof courseSchema>;

/** What intents and weapons call a condition. A copy of a standard one is another once it has been renamed. */
export const referenceOf = ({ id, key, renamed }: Item) => (renamed ? id : key || id);

/** A stage that can't be read is left out. */
export function courseOf(item: ConditionItem): Course {
  const { key, name, renamed, skill, difficulty, onSuccess, stages = [], host } = item;
  const { img } = (host ?? {}) as { img?: string };
  const read = stages.filter((stage) => v.is(stageSchema, stage));
  return { id: referenceOf(item), key, name, renamed, ...(img && { img }), skill, difficulty, onSuccess, stages: read };
}

export const nameOfCourse = (course: Course) => nameOfItem({ ...course, type: CONDITION.name });

export const nameOfStage = ({ name, key }: Stage, number: number): DisplayText =>
  name ? { text: name } : key ? i18n(`stock.stage.${key}`) : i18n("conditions.stage", { number });

/** Why a condition can't be given, if it can't. */
export function faultIn(course: Course): I18nText | undefined {
  const condition = nameOfCourse(course);
  const index = course.stages.findIndex(({ amount }) => amount !== null && !(amount >= 1));
  const stage = course.stages[index];
  if (stage) return i18n("conditions.refused.noLength", { condition, stage: nameOfStage(stage, index + 1) });
  return course.stages.length ? undefined : i18n("conditions.refused.noStages", { condition });
}

/** A standard stage. `every` is what it adds to every roll. */
export const stockStage = (key: string, { every, ...own }: Partial<Stage> & { every?: number }): Stage => ({
  ...NEW_STAGE,
  key,
  ...own,
  modifiers: [...(every ? [{ to: EVERY_ROLL, value: every }] : []), ...(own.modifiers ?? [])],
});
