import { answersTo } from "../../dice/modifiers/collect";
import type { Choice } from "../../engine/action";
import type { Keyed } from "../../engine/answers";
import type { Scalar } from "../../engine/changes";
import type { Play } from "../../engine/play";
import type { Conditions } from "../../state/condition";
import { ruleSource, rulingOn } from "../../state/settings";
import { type Character, type Id, marksOf, type Settings, type State } from "../../state/state";
import { type DisplayText, i18n, secretOf } from "../../state/text";
import { clockOf } from "../../state/time";
import type { Game } from "../game";
import { type ConditionMark, conditionMark, type FieldCharacter } from "../marks";
import { secondsOf, timeLeftText } from "../time/duration";
import { type ConditionItem, type Course, courseOf, nameOfCourse, nameOfStage, NEW_STAGE, referenceOf } from "./item";

/** How one of the GM's conditions runs its course. */

/** The check that avoids a condition, or holds it back. */
export type Check = Pick<Course, "skill" | "difficulty">;

/** What differs between the two games. */
export interface CourseRules<C extends Character = Character, S extends Settings = Settings> {
  game: Game;
  conditions: Conditions<C, S>;
  stock: readonly ConditionItem[];
  /** The abilities that a check can be of. */
  abilities: readonly Choice[];
  /** A check as it starts on a sheet, or in a dialog. */
  usualCheck: Check;
  /** Makes the check, and gives whether it succeeds. One that is not `aided` takes no help or points, and leaves no mark. */
  passes(play: Play<C, S>, keyed: Keyed, check: Check, how: { title: DisplayText; aided: boolean }): boolean;
}

/** The most checks that one stretch of time makes for one condition. A year of hourly ones would never be read. */
export const MAX_CHECKS = 40;

const SOURCE = rulingOn("conditions");

export const conditionsOn = (character: FieldCharacter) => marksOf(character, "condition");

export const heldBy = (character: FieldCharacter, { id }: Pick<Course, "id">) =>
  conditionsOn(character).find(({ course }) => course.id === id);

const stageOf = ({ course, stage }: Pick<ConditionMark, "course" | "stage">) => course.stages[stage - 1] ?? NEW_STAGE;

export const secretOfStage = (at: Pick<ConditionMark, "course" | "stage">) =>
  stageOf(at).secret ? secretOf("gm") : undefined;

/** A stage with the name of its condition. */
const labelOf = (at: Pick<ConditionMark, "course" | "stage">) =>
  at.course.stages.length > 1 || stageOf(at).name
    ? i18n("conditions.label", { condition: nameOfCourse(at.course), stage: nameOfStage(stageOf(at), at.stage) })
    : nameOfCourse(at.course);

/** Every condition that can be given. One of the GM's takes the place of the standard one that it was made from. */
export const coursesIn = ({ stock }: Pick<CourseRules, "stock">, state: State): Course[] => [
  ...new Map(
    [...stock, ...((state.ownConditions?.() ?? []) as ConditionItem[])].map(courseOf).map((each) => [each.id, each]),
  ).values(),
];

/** A condition as the exchange first found it, by its key or its item's id. */
export function findCourse(rules: Pick<CourseRules, "stock">, play: Play, who: Id, reference: string) {
  const [item, stock] = [
    () => play.ownConditions?.().findLast((each) => [each.id, referenceOf(each)].includes(reference)),
    rules.stock.find(({ key }) => key === reference),
  ];
  const read = () => [item() ?? []].flat().map((each) => courseOf(each as ConditionItem))[0] ?? null;
  const keyed = { who, key: `condition ${reference}` };
  return (stock ? play.fromMap(keyed, read, null) : play.keep(keyed, read)) ?? (stock && courseOf(stock));
}

function endStatus(rules: CourseRules, play: Play, who: Id, { sets }: ConditionMark): void {
  if (sets) rules.conditions.setStatus(play, who, sets, false);
}

/** Puts a character in a stage, which began at `from` on the condition's own clock. */
export function enterStage(rules: CourseRules, play: Play, who: Id, course: Course, stage: number, from?: number) {
  const [old, now] = [heldBy(play.get(who), course), stageOf({ course, stage })];
  const clock = old ? clockOf(play, old) : play.time;
  const ends = now.amount === null ? null : (from ?? clock) + secondsOf(play, Math.max(1, now.amount), now.unit);
  const mark = old?.id ?? play.mark(who, { kind: "condition", course, stage, ends, clock, sets: "" } as ConditionMark);
  const set = (field: keyof ConditionMark, to: Scalar) => play.setAt({ who, mark, field }, to);
  set("ends", ends);
  if (old?.stage === stage) return;
  set("stage", stage);
  if (old) endStatus(rules, play, who, old);
  const [only, text] = [
    secretOfStage({ course, stage }),
    i18n("conditions.note.stage", { who: { who }, stage: labelOf({ course, stage }) }),
  ];
  play.note(text, { who, tone: stage < (old?.stage ?? 0) ? "good" : "bad", source: SOURCE, ...(only && { only }) });
  const status = rules.conditions.statuses.find(({ id, ofStages }) => ofStages && id === now.status);
  const starts = status && !rules.game.isGone(play.get(who)) && rules.conditions.setStatus(play, who, status.id, true);
  // Death outlasts the stage that brought it.
  set("sets", starts && !status.defeated ? status.id : "");
}

export function liftCondition(rules: CourseRules, play: Play, who: Id, mark: ConditionMark): void {
  play.unmark(who, mark.id);
  endStatus(rules, play, who, mark);
  const [only, text] = [
    secretOfStage(mark),
    i18n("conditions.note.over", { who: { who }, condition: nameOfCourse(mark.course) }),
  ];
  play.note(text, { who, tone: "good", source: SOURCE, ...(only && { only }) });
}

/** The stage that comes when one runs out. It is none of them if the condition ends. */
function nextStage(rules: CourseRules, play: Play, who: Id, mark: ConditionMark): number {
  const { course, stage } = mark;
  if (!course.skill) return stage + 1;
  const keyed = { who, key: `course${play.suffix({ who, key: "course" })}` };
  const how = { title: nameOfCourse(course), aided: false };
  const passes = play.secretly(secretOfStage(mark), () => rules.passes(play, keyed, course, how));
  return passes ? { stay: stage, back: stage - 1, cure: 0 }[course.onSuccess] : stage + 1;
}

/** Goes through each stage that has run out. Past the most checks, the present one starts again from now. */
function runCourse(rules: CourseRules, play: Play, who: Id, course: Course): void {
  for (let checks = 0; !rules.game.isGone(play.get(who)); checks += Number(!!course.skill)) {
    const mark = heldBy(play.get(who), course);
    if (!mark || mark.ends === null || mark.ends > clockOf(play, mark)) return;
    if (checks === MAX_CHECKS) {
      const params = { who: { who }, condition: nameOfCourse(course), count: checks };
      play.note(i18n("conditions.note.tooMany", params), { who, tone: "bad", source: SOURCE, only: secretOf("gm") });
      return enterStage(rules, play, who, course, mark.stage);
    }
    const next = nextStage(rules, play, who, mark);
    if (course.stages[next - 1]) enterStage(rules, play, who, course, next, mark.ends);
    else liftCondition(rules, play, who, mark);
  }
}

/** The one record of all the GM's conditions. Each stage says for itself who may see it. */
export function defineOwnConditions<C extends Character, S extends Settings>(rules: CourseRules<C, S>): void {
  const { game } = rules;
  rules.conditions.define(conditionMark, {
    seenBy: "everyone",
    copied: true,
    holdsNoTotal: true,
    countsTime: (character, { ends }) => ends !== null && !game.isGone(character),
    afterTime: (play, who) => conditionsOn(play.get(who)).forEach(({ course }) => runCourse(rules, play, who, course)),
    modifiers: (_state, character, number) =>
      conditionsOn(character).flatMap((mark) => {
        const secret = secretOfStage(mark);
        const label = secret ? { ...secret, is: labelOf(mark) } : labelOf(mark);
        const term = { id: `${game.id}.term.condition`, label, ...ruleSource("conditions", "sheet") };
        return stageOf(mark).modifiers.flatMap(({ to, value }) => (answersTo(number, to) ? { ...term, value } : []));
      }),
    statusOf(state, mark) {
      const [{ course, ends }, only] = [mark, secretOfStage(mark)];
      const time = ends !== null && timeLeftText(state, Math.max(0, ends - clockOf(state, mark)));
      const label = time ? i18n("conditions.lasting", { stage: labelOf(mark), time }) : labelOf(mark);
      return {
        id: `${OWN_STATUS}${course.id}`,
        tone: "bad",
        label: only ? i18n("conditions.secret", { label }) : label,
        only,
        own: { name: nameOfCourse(course), img: course.img, key: course.key },
      };
    },
  });
}

/** What the id of such a condition's status starts with. */
export const OWN_STATUS = "condition-";
