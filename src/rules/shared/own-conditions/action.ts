/** The GM gives, moves or lifts a condition. */
import * as v from "valibot";
import { actionsFor, type Choice, type DialogField } from "../../engine/action";
import { characters, integer, newIntent, targetOf, text } from "../../engine/intent";
import type { Play } from "../../engine/play";
import { impossible } from "../../engine/refusal";
import type { ActionButton } from "../../engine/ruleset";
import { nameOfReference } from "../../state/items";
import type { Character, Id, Settings, State } from "../../state/state";
import { i18n, secretOf } from "../../state/text";
import { conditionsOn, type CourseRules, coursesIn, enterStage, findCourse, heldBy, liftCondition } from "./course";
import { type Course, faultIn, nameOfCourse, nameOfStage } from "./item";

export const courseChoices = (rules: CourseRules, state: State): Choice[] =>
  coursesIn(rules, state).map((course) => ({ value: course.id, label: nameOfCourse(course) }));

/** Refuses a condition that doesn't exist, or that can't be run. */
export function requireCourse(rules: CourseRules, play: Play, who: Id, reference: string): Course {
  const course =
    findCourse(rules, play, who, reference) ??
    impossible("conditions.refused.unknown", { condition: nameOfReference(reference) });
  const fault = faultIn(course);
  return fault ? impossible(fault.key, fault.params) : course;
}

/** The conditions of a half-filled intent's first target, and the one that it names. Its item may have been deleted. */
function named(rules: CourseRules, state: State, { at, condition }: { at?: readonly Id[]; condition?: string }) {
  const character = state.find(targetOf({ at }) ?? "");
  const held = character ? conditionsOn(character) : [];
  const courses = new Map(
    [...coursesIn(rules, state), ...held.map(({ course }) => course)].map((each) => [each.id, each]),
  );
  return { courses, course: courses.get(condition ?? ""), mark: held.find(({ course }) => course.id === condition) };
}

function stageField(course: Course, present = 1): DialogField {
  const stages = course.stages.map((stage, index) => {
    const label = nameOfStage(stage, index + 1);
    return { value: index + 1, label: stage.secret ? i18n("conditions.secret", { label }) : label };
  });
  const choices = [
    ...stages.slice(present - 1),
    ...stages.slice(0, present - 1),
    { value: 0, label: i18n("conditions.lift") },
  ];
  return { type: "select", name: "stage", label: i18n("conditions.stageField"), choices };
}

export const conditionAction = <C extends Character, S extends Settings>(rules: CourseRules<C, S>) =>
  actionsFor<C, S>()({
    schema: v.strictObject({
      at: v.pipe(characters, v.nonEmpty()),
      condition: text,
      /** From 1, or 0 to lift it. Without it, whoever has the condition stays as they are. */
      stage: v.optional(integer(0)),
    }),
    gmOnly: true,
    listsEach: true,
    icon: "virus",
    title: () => i18n("conditions.title"),
    form(state, intent) {
      const { courses, course, mark } = named(rules, state, intent);
      const choices = [...courses.values()].map((each) => ({ value: each.id, label: nameOfCourse(each) }));
      return [
        { type: "select", name: "condition", label: i18n("conditions.title"), choices, sorted: true },
        course && stageField(course, mark?.stage),
        { type: "character", name: "at", label: i18n("conditions.who"), many: true },
      ];
    },
    plan(play, { at, condition, stage }) {
      const courseFor = (who: Id) => {
        const [own, listed] = [
          heldBy(play.get(who), { id: condition }),
          () => requireCourse(rules, play, at[0] ?? who, condition),
        ];
        return own?.course ?? heldBy(play.get(who), listed())?.course ?? listed();
      };
      const courses = at.map((who) => ({ who, course: courseFor(who) }));
      for (const { course } of courses) {
        const params = { condition: nameOfCourse(course), count: course.stages.length, stage: stage ?? 1 };
        if (params.stage > params.count) impossible("conditions.refused.noSuchStage", params);
      }
      return { numbers: [], courses };
    },
    run(play, { stage }, { courses }) {
      for (const { who, course } of courses) {
        const mark = heldBy(play.get(who), course);
        const params = { who: { who }, condition: nameOfCourse(course) };
        if ((stage ?? mark?.stage) === (mark?.stage ?? 0))
          play.note(i18n(`conditions.note.${mark ? "already" : "lacks"}`, params), { who, only: secretOf("gm") });
        else if (mark && stage === 0) liftCondition(rules, play, who, mark);
        else enterStage(rules, play, who, course, stage ?? 1);
      }
    },
  });

/** The GM's buttons on a sheet: one to give a condition, and one for each that the character has. */
export const conditionButtons = (character: Character): ActionButton[] =>
  [undefined, ...conditionsOn(character)].map((mark) => ({
    group: "gm",
    intent: newIntent({ do: "condition", at: [character.id], ...(mark && { condition: mark.course.id }) }),
    label: mark ? i18n("conditions.change", { condition: nameOfCourse(mark.course) }) : i18n("conditions.give"),
    icon: "virus",
  }));
