import * as v from "valibot";
import { text } from "../../engine/intent";
import { impossible } from "../../engine/refusal";
import { marksOf, type Id } from "../../state/state";
import { i18n } from "../../state/text";
import { isLive, MINUTE, secondsLeft, timedFor } from "../../state/time";
import { isDead, isKo } from "../character/vitals";
import { applyFumble, planCheck, plannedModifier, plannedScore, rollCheck } from "../checks";
import { difficultyFields, difficultySchemaFields, difficultyTerms } from "../checks/difficulty";
import { succeeds } from "../checks/grades";
import { defineAction, type CdgPlay } from "../define";
import { checkOdds } from "../odds";
import { ruleSourceOf } from "../settings";
import { payForAction, requireAbleToAct } from "../turns/acting";
import { bleedingWounds, setWoundsBleeding } from "./bleeding";
import { passesConstitution } from "./damage";

/** First aid: a KO patient checks Constitution to wake, and after a failure must wait for another try. */
function tryToWake(play: CdgPlay, who: Id): void {
  const { wakeMinutes, wakeBlows } = play.settings;
  const patient = play.get(who);
  const noteStillKo = (seconds: number) =>
    play.note(i18n("cdg.note.staysOut", { who: { who }, minutes: Math.ceil(seconds / MINUTE) }), {
      who,
      source: ruleSourceOf("wakeMinutes"),
    });
  const stupor = marksOf(patient, "stupor").findLast((mark) => isLive(play, mark));
  if (stupor) return noteStillKo(secondsLeft(play, stupor));
  play.unmarkAll(who, ({ kind }) => kind === "stupor");
  if (!passesConstitution(play, who)) {
    play.mark(who, { kind: "stupor", ...timedFor(play, wakeMinutes * MINUTE) });
    return noteStillKo(wakeMinutes * MINUTE);
  }
  for (const { id } of marksOf(patient, "ko")) play.unmark(who, id);
  play.add({ who, field: "blows" }, Math.max(0, Math.min(wakeBlows, patient.maxBlows) - patient.blows));
  play.note(i18n("cdg.note.wakes", { who: { who } }), { who, tone: "good" });
}

/** First aid: a success stops all of the patient's bleeding. */
export const firstAid = defineAction({
  schema: v.strictObject({ by: text, at: text, ...difficultySchemaFields }),
  icon: "kit-medical",
  needs: (_state, { at }) => ({ handles: [at] }),
  title: (_state, { at }) =>
    at ? i18n("cdg.action.firstAidOn", { who: { who: at } }) : i18n("stock.cdgSkill.firstAid"),
  form(state) {
    const injured = state
      .everyone()
      .filter((each) => !isDead(each) && (isKo(each) || marksOf(each, "wound").length > 0));
    const among = injured.length ? injured.map(({ id }) => id) : undefined;
    return [
      { type: "character", name: "at", label: i18n("cdg.field.patient"), among },
      ...difficultyFields(state.settings),
    ];
  },
  plan(play, intent) {
    const { by, at } = intent;
    if (isDead(play.get(at))) impossible("cdg.refused.dead", { who: { who: at } });
    const check = planCheck(play, { who: by, key: "check" }, "firstAid", difficultyTerms(play, intent));
    requireAbleToAct(play, by, "action");
    return { numbers: [plannedScore(check), plannedModifier(check)], check };
  },
  run(play, { by, at: who }, { check }) {
    payForAction(play, by, "action");
    const { grade } = rollCheck(play, check);
    if (grade === "fumble") applyFumble(play, by);
    if (!succeeds(grade)) return;
    if (bleedingWounds(play.get(who)).length)
      play.note(i18n("cdg.note.staunched", { who: { who } }), { who, tone: "good" });
    setWoundsBleeding(play, who, false);
    if (isKo(play.get(who))) tryToWake(play, who);
  },
  odds: (play, { check }) => [checkOdds(play, check)],
});
