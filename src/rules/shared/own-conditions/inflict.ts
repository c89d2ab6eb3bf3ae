/** Passing a condition on with a wound. */
import * as v from "valibot";
import type { DialogField } from "../../engine/action";
import { integer, targetOf, text } from "../../engine/intent";
import type { Play } from "../../engine/play";
import { malformed } from "../../engine/refusal";
import { TRAIT } from "../../state/items";
import { MAX_SCORE } from "../../state/schema";
import { type Character, type Id, isVehicle, type Item, type State } from "../../state/state";
import { i18n, secretOf } from "../../state/text";
import { courseChoices, requireCourse } from "./action";
import { type Check, type CourseRules, enterStage, findCourse, heldBy, secretOfStage } from "./course";
import { type Course, faultIn, nameOfCourse } from "./item";

/** The wounds with which a trait passes one on: a bite, any done with no weapon, or any at all. */
export const CARRIERS = ["bite", "touch", "attack"] as const;

export const inflictionSchema = v.object({
  /** A standard condition's key, or the id of one of the GM's. */
  condition: v.string(),
  by: v.picklist(CARRIERS),
  /** The ability that avoids it, or blank. */
  skill: v.string(),
  difficulty: v.number(),
});
export type Infliction = v.InferOutput<typeof inflictionSchema>;

export const inflictionsOf = ({ inflicts = [] }: Item) => inflicts.filter((each) => v.is(inflictionSchema, each));

/** What a wound passes on, from the weapon with that id and from its dealer's traits. */
export const inflictedBy = ({ items }: Character, weapon: string | undefined, bite = false): Infliction[] =>
  items.flatMap((item) => {
    if (!item.inflicts || (item.type !== TRAIT.name && item.id !== weapon)) return [];
    return inflictionsOf(item).filter(({ by }) => item.id === weapon || { bite, touch: !weapon, attack: true }[by]);
  });

function expose(rules: CourseRules, play: Play, who: Id, course: Course, check: Check): void {
  const params = { who: { who }, condition: nameOfCourse(course) };
  const only = secretOfStage({ course, stage: 1 });
  const keyed = { who, key: `avoid${play.suffix({ who, key: "avoid" })}` };
  const how = { title: i18n("conditions.avoid", params), aided: !only };
  const avoids = () => play.secretly(only, () => !!check.skill && rules.passes(play, keyed, check, how));
  if (!heldBy(play.get(who), course)) return void (avoids() || enterStage(rules, play, who, course, 1));
  // A die that has been thrown stays on the card.
  if (play.hasRoll(keyed)) avoids();
  play.note(i18n("conditions.note.already", params), { who, only: secretOf("gm") });
}

/** Each condition takes hold unless its check avoids it. Catching one again changes nothing. */
export function inflict(rules: CourseRules, play: Play, who: Id, inflictions: readonly Infliction[] = []): void {
  const isImmune = () => rules.game.isGone(play.get(who)) || isVehicle(play.get(who));
  if (isImmune()) return;
  const found = inflictions.map((infliction) => {
    const course = findCourse(rules, play, who, infliction.condition);
    return { infliction, course, isSecret: !!course && !!secretOfStage({ course, stage: 1 }) };
  });
  // The secret ones come last, so that the key of a player's question doesn't count their checks.
  for (const { infliction, course } of found.sort((a, b) => Number(a.isSecret) - Number(b.isSecret))) {
    if (isImmune()) return;
    const fault = course ? faultIn(course) : i18n("conditions.refused.gone");
    if (fault) play.note(fault, { who, tone: "bad", only: secretOf("gm") });
    else if (course) expose(rules, play, who, course, infliction);
  }
}

/** The fields with which a hazard inflicts a condition. */
export const inflictionFieldsSchema = v.object({
  condition: v.optional(text),
  avoid: v.optional(text),
  difficulty: v.optional(integer(-MAX_SCORE, MAX_SCORE)),
});
type InflictionFields = v.InferOutput<typeof inflictionFieldsSchema>;

export function inflictionFields(rules: CourseRules, state: State, { condition, avoid }: InflictionFields) {
  const none = (key: string) => ({ value: undefined, label: i18n(`conditions.${key}`) });
  const fields: (DialogField | false)[] = [
    {
      type: "select",
      name: "condition",
      label: i18n("conditions.inflicts"),
      choices: [none("none"), ...courseChoices(rules, state)],
      more: !condition,
    },
    !!condition && {
      type: "select",
      name: "avoid",
      label: i18n("conditions.avoidedBy"),
      choices: [none("noCheck"), ...rules.abilities],
      sorted: true,
    },
    !!avoid && {
      type: "number",
      name: "difficulty",
      label: i18n(`${rules.game.id}.conditionDifficulty`),
      placeholder: rules.usualCheck.difficulty,
    },
  ];
  return fields;
}

/** Refuses a condition or an ability that doesn't exist. */
export function planInfliction(rules: CourseRules, play: Play, fields: InflictionFields): Infliction[] {
  const { condition, avoid = "", difficulty = rules.usualCheck.difficulty } = fields;
  if (!condition) return [];
  requireCourse(rules, play, targetOf(play.intent) ?? "", condition);
  if (avoid && !rules.abilities.some(({ value }) => value === avoid))
    malformed("refused.badField", { field: { text: "avoid" }, value: { text: avoid } });
  return [{ condition, by: "attack", skill: avoid, difficulty }];
}
