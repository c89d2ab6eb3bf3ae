import * as v from "valibot";
import { flag, text } from "../../engine/intent";
import { impossible } from "../../engine/refusal";
import { i18n } from "../../state/text";
import { HOUR, isLive, liveMarks, timedFor } from "../../state/time";
import type { D6Character } from "../character";
import { type D6State, defineAction } from "../define";
import { cojonesField, partialField, titleWithTargets } from "../fields";
import { checkOdds } from "../odds";
import { planDifficulty, resolveTest } from "../rolling/difficulty";
import { planRoll } from "../rolling/pool";
import { makeRoll } from "../rolling/roll";
import { term } from "../settings";
import { actionSchema, planAction, takeAction } from "../turns/acting";
import { isScratched, woundLevel } from "./wounds";

const DIFFICULTIES = {
  scratched: "healScratched",
  wounded: "healWounded",
  severe: "healSevere",
  incapacitated: "healIncapacitated",
  mortal: "healMortal",
} as const;

/** What Medicine would treat: the wound level or, when there is none, a scratch. */
export const woundToTreat = (state: D6State, patient: D6Character) =>
  woundLevel(patient) ?? (isScratched(state, patient) ? "scratched" : undefined);

const warningFor = (state: D6State, patient: D6Character) =>
  liveMarks(state, patient, "treated").length ? i18n("d6.note.treatedAgain", { who: { who: patient.id } }) : undefined;

/** Medicine: an action and a roll that lower the wound level by one. */
export const heal = defineAction({
  schema: v.strictObject({ ...actionSchema.entries, at: text, cojones: flag }),
  rolls: true,
  icon: "kit-medical",
  needs: (_state, { at }) => ({ handles: [at] }),
  title: (_state, { at }) => titleWithTargets(i18n("d6.rule.medicine"), at),
  form: (state, { by }) => [
    {
      type: "character",
      name: "at",
      label: i18n("d6.field.patient"),
    },
    partialField(state),
    cojonesField(state, by),
  ],
  plan(play, intent) {
    const { by: who, at, cojones } = intent;
    const injury = woundToTreat(play, play.get(at)) ?? impossible("d6.refused.unhurt", { who: { who: at } });
    if (injury === "dead") impossible("d6.refused.dead", { who: { who: at } });
    const action = planAction(play, intent);
    const roll = planRoll(play, { who, key: "check", skill: "medicine", cojones, modifiers: [action.modifiers] });
    const terms = [term(play.settings, DIFFICULTIES[injury])];
    const difficulty = planDifficulty(play, { who, key: "difficulty" }, i18n("d6.term.difficulty"), terms);
    const warnings = [warningFor(play, play.get(at)) ?? []].flat();
    return { numbers: [roll, difficulty, ...action.numbers], warnings, action, injury, roll, difficulty };
  },
  run(play, { at: who }, { action, injury, roll, difficulty }) {
    takeAction(play, action);
    const warning = warningFor(play, play.get(who));
    if (warning) play.note(warning, { who, tone: "bad", source: { rule: "medicine", origin: "ruling" } });
    play.unmarkAll(who, (mark) => mark.kind === "treated" && !isLive(play, mark));
    play.mark(who, { kind: "treated", ...timedFor(play, play.settings.healHours * HOUR) });
    if (!resolveTest(play, "check", makeRoll(play, roll, difficulty.sum.value).total.value, difficulty)) return;
    if (injury === "scratched") play.unmarkAll(who, ({ kind }) => kind === "scratch");
    else play.mark(who, { kind: "healed" });
    const level = woundLevel(play.get(who));
    const params = { who: { who } };
    const text = level
      ? i18n("d6.note.better", { ...params, level: i18n(`d6.status.${level}`) })
      : i18n("d6.note.cured", params);
    play.note(text, { who, tone: "good", source: { rule: "medicine", origin: "opend6" } });
  },
  odds: (play, { roll, difficulty }) => [checkOdds(play, roll, difficulty)],
});
