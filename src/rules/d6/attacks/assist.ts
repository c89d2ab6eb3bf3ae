import * as v from "valibot";
import type { Choice, PlannedNumber } from "../../engine/action";
import { flag, text } from "../../engine/intent";
import { impossible, malformed } from "../../engine/refusal";
import type { RollLine } from "../../engine/trace";
import { isInParty } from "../../knowledge/who-is-there";
import { GONE, nameOfReference } from "../../state/items";
import type { Id } from "../../state/state";
import { formatSigned, i18n, PIPS_IN_A_DIE, secretWord } from "../../state/text";
import { clockOf, liveMarks } from "../../state/time";
import type { D6Character } from "../character";
import { wholeDice } from "../character/code";
import { abilityChoices, abilityOf, referencesOf } from "../character/skills";
import { d6Intent, type D6Play, defineAction, forRounds } from "../define";
import { cojonesField, partialField } from "../fields";
import { checkOdds } from "../odds";
import { planDifficulty, resolveTest } from "../rolling/difficulty";
import { planRoll } from "../rolling/pool";
import { rollInForce } from "../rolling/roll";
import { showsWildOne } from "../rolling/wild-die";
import { SETTINGS, term } from "../settings";
import { actionSchema, planAction, takeAction } from "../turns/acting";
import { refuseSelfTarget } from "./targets";

/** The grades above the minimal one, each starting at the setting `GRADEFrom`. */
const GRADES = ["basic", "good", "superior", "spectacular", "incredible"] as const;

/** Coordinated attack: dice for each grade of the margin, never more than the helper's whole dice in that skill. */
function helpFor(play: D6Play, { by, skill }: { by: Id; skill: string }, margin: number) {
  const { settings } = play;
  const rank = GRADES.findLastIndex((grade) => margin >= settings[`${grade}From`]);
  const earned = (rank + 2) * settings.helpPerGrade;
  const most = wholeDice(abilityOf(play.get(by), skill)?.pips ?? 0) * PIPS_IN_A_DIE;
  return { grade: i18n(`d6.grade.${GRADES[rank] ?? "minimal"}`), dice: Math.min(earned, most), capped: earned > most };
}

/** Gives the main attacker the dice that a helper's roll has earned. */
function giveHelp(
  play: D6Play,
  intent: { by: Id; for: Id; at?: Id; skill: string; task?: string },
  line: RollLine,
  difficulty: PlannedNumber,
): void {
  const [{ by, for: main, at, task }, total] = [intent, line.total.value];
  const help = resolveTest(play, "check", total, difficulty) && helpFor(play, intent, total - difficulty.sum.value);
  const fumbled = showsWildOne(line);
  if (help || fumbled || play.secretDice) {
    play.mark(main, {
      kind: "help",
      from: by,
      dice: help ? help.dice : 0,
      ...(task ? { task } : { ...forRounds(play, play.settings.helpRounds), ...(at && { at }) }),
      ...(fumbled && { fumbled }),
    });
  }
  if (help) {
    // A grade that earned more than the dice given would tell of the total.
    const grade = help.capped ? secretWord("total", by, help.grade) : help.grade;
    const params = { who: { who: main }, grade, dice: formatSigned(help.dice, "code") };
    const key = `d6.note.help${task ? "Task" : ""}${help.capped ? "Capped" : ""}`;
    const text = i18n(key, { ...params, ...(task && { task: abilityOf(play.get(main), task)?.name ?? GONE }) });
    play.note(text, { who: main, tone: "good", source: SETTINGS.help });
  }
  const hinder = d6Intent({ do: "hinder", helper: by, for: main });
  if (fumbled) play.trace.push({ type: "offer", who: by, label: i18n("d6.action.hinder"), intent: hinder });
}

/** What somebody can be helped with. The skills that an NPC has of their own are not for a player to read. */
function taskChoices(helped: D6Character | undefined): Choice[] {
  const known = helped && (isInParty(helped) ? helped : { ...helped, items: [] });
  const abilities = known
    ? referencesOf(known).map((value) => ({ value, label: abilityOf(known, value)?.name ?? GONE }))
    : [];
  return [{ value: undefined, label: i18n("d6.option.nextAttack") }, ...abilities];
}

/** Cooperation: a helper spends an action on a roll whose margin gives dice to another's attack, or to their task. */
export const assist = defineAction({
  schema: v.strictObject({
    ...actionSchema.entries,
    for: text,
    skill: text,
    task: v.optional(text),
    at: v.optional(text),
    cojones: flag,
  }),
  vehicles: ["at"],
  rolls: true,
  icon: "handshake-angle",
  title: (_state, { for: who }) =>
    who === undefined ? i18n("d6.rule.coordinated") : i18n("d6.action.assistOf", { who: { who } }),
  form(state, { by, for: helped = "", task }) {
    const choices = abilityChoices(by === undefined ? undefined : state.find(by));
    return [
      { type: "character", name: "for", label: i18n("d6.field.for") },
      {
        type: "select",
        name: "skill",
        label: i18n("d6.field.skill"),
        hint: i18n("d6.hint.skill"),
        choices,
        sorted: true,
      },
      {
        type: "select",
        name: "task",
        label: i18n("help.task"),
        choices: taskChoices(state.find(helped)),
        sorted: true,
      },
      !task && { type: "character", name: "at", label: i18n("d6.field.against"), optional: true },
      partialField(state),
      cojonesField(state, by),
    ];
  },
  plan(play, intent) {
    const { by: who, at, skill, cojones } = intent;
    if (play.get(intent.for).id === who) impossible("d6.refused.ownHelper", { who: { who } });
    if (at !== undefined) for (const side of [who, intent.for]) refuseSelfTarget(play, side, [at]);
    if (intent.task && !abilityOf(play.get(intent.for), intent.task))
      malformed("d6.refused.unknownSkill", { who: { who: intent.for }, skill: nameOfReference(intent.task) });
    const action = planAction(play, intent);
    const roll = planRoll(play, { who, key: "check", skill, cojones, modifiers: [action.modifiers] });
    const terms = [term(play.settings, "helpDifficulty")];
    const difficulty = planDifficulty(play, { who, key: "difficulty" }, i18n("d6.term.difficulty"), terms);
    return { numbers: [roll, difficulty, ...action.numbers], action, roll, difficulty };
  },
  run(play, intent, { action, roll, difficulty }) {
    takeAction(play, action);
    rollInForce(play, roll, (line) => giveHelp(play, intent, line, difficulty));
  },
  odds: (play, { roll, difficulty }) => [checkOdds(play, roll, difficulty)],
});

/** Coordinated attack: on a wild 1 the GM may turn the help, or the lack of it, into a hindrance. */
export const hinder = defineAction({
  schema: v.strictObject({ helper: text, for: text }),
  gmOnly: true,
  icon: "person-falling",
  title: () => i18n("d6.term.hindrance"),
  plan(play, { helper, for: who }) {
    const fumble =
      liveMarks(play, play.get(who), "help").findLast(({ from, fumbled }) => fumbled && from === helper) ??
      impossible("d6.refused.noFumble", { helper: { who: play.get(helper).id }, who: { who } });
    return { numbers: [], fumble };
  },
  run(play, { for: who }, { fumble: { id, fumbled, veil, ...mark } }) {
    const { value: dice, rule, origin } = term(play.settings, "hindrance");
    play.unmark(who, id);
    play.mark(who, { ...mark, dice, clock: clockOf(play, mark) });
    const params = { helper: { who: mark.from }, who: { who }, dice: formatSigned(dice, "code") };
    play.note(i18n("d6.note.hindrance", params), { who, tone: "bad", source: { rule, origin } });
  },
});
