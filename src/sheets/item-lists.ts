/** The parts of an item's sheet that hold a trait's powers, what a wound passes on, and a condition's stages. */
import * as v from "valibot";
import { readStateIn } from "../models/world";
import { activeRuleset } from "../models/world/settings";
import { localizeText, t } from "../platform/language";
import type { Choice } from "../rules/engine/action";
import { courseChoices } from "../rules/shared/own-conditions/action";
import { CARRIERS, type Infliction, inflictionSchema } from "../rules/shared/own-conditions/inflict";
import { nameOfStage, type Stage, stageSchema } from "../rules/shared/own-conditions/item";
import { TIME_UNITS } from "../rules/shared/time/duration";
import { POWERS, TRAIT } from "../rules/state/items";
import { MAX_SCORE } from "../rules/state/schema";
import type { Item as RulesItem } from "../rules/state/state";
import {
  amountField,
  checkbox,
  choice,
  type FieldType,
  integer,
  optional,
  refuseInput,
  signedInteger,
  text,
  validated,
} from "./form/field-types";
import type { SheetFields } from "./form/fields";
import { sortedByName } from "./item-fields";

/** Saves a change to one of the item's lists. */
type Save = (system: Partial<Record<"powers" | "inflicts" | "stages", readonly unknown[]>>) => Promise<unknown>;

const labelled = (choices: readonly Choice[]) =>
  sortedByName(choices.map(({ value, label }) => ({ value: String(value), name: localizeText(label) }))).map(
    ({ value, name }) => [value, name] as const,
  );

/** A list to choose from. What is stored stays on it, even if it is gone. */
const choiceOf = (choices: readonly (readonly [string, string])[], current: string) =>
  choice(choices.some(([value]) => value === current) ? choices : [...choices, [current, t("name.gone")]]);

export const abilityChoice = (current: string) =>
  choiceOf([["", t("conditions.noCheck")], ...labelled(activeRuleset().courses.abilities)], current);

export const difficultyLabel = () => t(`${activeRuleset().id}.conditionDifficulty`);

/** Makes the fields of one record of a list. */
const fieldsOfRecord =
  <R extends object>(fields: SheetFields, id: string, record: R, save: (changed: R) => Promise<unknown>) =>
  <Name extends keyof R & string>(name: Name, type: FieldType<R[Name]>, label: string, placeholder?: string) =>
    Object.assign(
      fields.custom(`${id}.${name}`, record[name], type, label, (value) => save({ ...record, [name]: value })),
      { placeholder },
    );

export const powerFields = (fields: SheetFields, { powers = [] }: RulesItem, save: Save) =>
  // Comandos has no shots at the head.
  POWERS.filter((power) => activeRuleset().equipment.some(({ key }) => key === power) || powers.includes(power)).map(
    (power) => {
      const others = powers.filter((each) => each !== power);
      const field = fields.custom(
        `powers.${power}`,
        powers.includes(power),
        checkbox,
        t(`stock.trait.${power}`),
        (has) => save({ powers: has ? [...others, power] : others }),
      );
      return Object.assign(field, { hint: t(`about.trait.${power}`) });
    },
  );

export function newInfliction(): Infliction {
  const { courses } = activeRuleset();
  return { condition: courses.stock[0]?.key ?? "", by: "attack", ...courses.usualCheck };
}

export function inflictionRows(fields: SheetFields, { type, inflicts = [] }: RulesItem, save: Save) {
  const { courses, actions } = activeRuleset();
  const conditions = labelled(courseChoices(courses, readStateIn("")));
  const carriers = CARRIERS.filter((by) => by === "attack" || "bite" in actions);
  return inflicts.map((infliction, index) => {
    if (!v.is(inflictionSchema, infliction)) return { index, unread: unreadText(infliction) };
    const field = fieldsOfRecord(fields, `inflicts.${index}`, infliction, (changed) =>
      save({ inflicts: inflicts.with(index, changed) }),
    );
    const all = [
      field("condition", choiceOf(conditions, infliction.condition), t("conditions.inflicts")),
      type === TRAIT.name &&
        carriers.length > 1 &&
        field("by", choice(carriers.map((by) => [by, t(`conditions.by.${by}`)] as const)), t("conditions.by.label")),
      field("skill", abilityChoice(infliction.skill), t("conditions.avoidedBy")),
      infliction.skill && field("difficulty", signedInteger(MAX_SCORE), difficultyLabel()),
    ];
    return { index, fields: all.filter((each) => !!each) };
  });
}

const unreadText = (value: unknown) => t("sheet.modifiers.unread", { value: JSON.stringify(value) });

const length = optional(
  validated(integer(), (amount) => amount || refuseInput("noLength")),
  null,
);

export function stageRows(fields: SheetFields, { stages = [] }: RulesItem, save: Save) {
  const { conditions, modifiers } = activeRuleset();
  const targets = modifiers.targets(undefined);
  const statuses = conditions.statuses.flatMap((status) =>
    status.ofStages ? { value: status.id, label: conditions.nameOf(status) } : [],
  );
  return stages.map((stage, index) => {
    if (!v.is(stageSchema, stage)) return { index, number: index + 1, unread: unreadText(stage) };
    const saveStage = (changed: Stage) => save({ stages: stages.with(index, changed) });
    const field = fieldsOfRecord(fields, `stages.${index}`, stage, saveStage);
    const rows = stage.modifiers.map((modifier, place) => {
      const own = fieldsOfRecord(fields, `stages.${index}.modifiers.${place}`, modifier, (changed) =>
        saveStage({ ...stage, modifiers: stage.modifiers.with(place, changed) }),
      );
      const choices = targets.map(({ id, label }) => [id, localizeText(label)] as const);
      const unit = targets.find(({ id }) => id === modifier.to)?.unit ?? "number";
      return {
        place,
        fields: [
          own("to", choiceOf(choices, modifier.to), t("sheet.modifiers.to")),
          own("value", amountField(unit), t("sheet.modifiers.value")),
        ],
      };
    });
    return {
      index,
      number: index + 1,
      modifiers: rows,
      fields: [
        field("name", text, t("sheet.name"), localizeText(nameOfStage({ ...stage, name: "" }, index + 1))),
        field("amount", length, t("conditions.lasts"), "∞"),
        field("unit", choice(TIME_UNITS.map((unit) => [unit, t(`time.units.${unit}`)] as const)), t("time.unit")),
        field(
          "status",
          choiceOf([["", t("conditions.none")], ...labelled(statuses)], stage.status),
          t("conditions.sets"),
        ),
        Object.assign(field("secret", checkbox, t("conditions.isSecret")), { hint: t("conditions.secretHint") }),
      ],
    };
  });
}

/** A condition's stages, with one stage's modifiers edited. */
export const withModifiersOf = (
  stages: readonly object[],
  index: number,
  edit: (list: Stage["modifiers"]) => Stage["modifiers"],
) =>
  stages.map((stage, at) =>
    at === index && v.is(stageSchema, stage) ? { ...stage, modifiers: edit(stage.modifiers) } : stage,
  );
