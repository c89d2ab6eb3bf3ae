import * as v from "valibot";
import type { DialogField } from "../../engine/action";
import { text } from "../../engine/intent";
import { Chases, chaseSchema, ongoingChase, quarryOf } from "../../shared/vehicles/chases";
import type { Id } from "../../state/state";
import { i18n } from "../../state/text";
import { findAbility } from "../character/skills";
import { succeeds } from "../checks/grades";
import { type CdgState, defineAction } from "../define";
import { contestOdds } from "../odds";
import { ruleSourceOf } from "../settings";
import { payForAction } from "../turns/acting";
import { addAccidentButton } from "../vehicles/accident";
import { requireRunning } from "../vehicles/vehicle";
import { costOf, planContest, runContest } from "./contest-rules";
import {
  abilityChoices,
  contestSchemaFields,
  modifierFields,
  rivalField,
  skillLabel,
  spendField,
  twoPartyTitle,
} from "./fields";

const PILOT = "pilot";

export const CHASES = new Chases("cdg.contests", i18n("cdg.action.ram"));

/** The choice of driving skill. Each kind of vehicle has its own Pilot skill, so the user's own special skills are listed. */
function drivingSkillField(state: CdgState, name: string, who = "", usual = PILOT): DialogField | false {
  const driver = state.find(who);
  const special = driver?.items.flatMap((item) =>
    item.type === "cdgSkill" && item.kind === "special" && !item.key ? item.id : [],
  );
  const choices = abilityChoices(driver)
    .filter(({ id, value }) => value === usual || value === PILOT || special?.includes(id))
    .sort((a, b) => Number(b.value === usual) - Number(a.value === usual));
  return choices.some(({ value }) => value !== usual) && { type: "select", name, label: skillLabel(who), choices };
}

/** Chases: plays one round of a chase. */
export const chase = defineAction({
  schema: v.strictObject({
    ...chaseSchema.entries,
    skill: v.optional(text),
    against: v.optional(text),
    ...contestSchemaFields,
  }),
  icon: "car-side",
  vehicles: ["at"],
  title: twoPartyTitle("chase"),
  form(state, { by = "", follows, ...intent }) {
    const at = intent.at && quarryOf(state, intent.at);
    const ongoing = ongoingChase(state, by, at ?? "");
    return [
      !follows && rivalField(i18n("cdg.contests.quarry")),
      !follows && CHASES.distanceField(state.settings.chaseStart, ongoing),
      drivingSkillField(state, "skill", by, ongoing?.skill),
      drivingSkillField(state, "against", at, ongoing?.against),
      ...modifierFields([by, at]).map((field) => ({ ...field, more: !follows })),
      spendField(state, by),
    ];
  },
  plan(play, intent) {
    const round = CHASES.planRound(play, intent, play.settings.chaseStart);
    const { by, at, ongoing } = round;
    // A new driver may lack the last one's own skill.
    const usual = (who: Id, last = PILOT) => (findAbility(play.get(who), last) ? last : PILOT);
    const { skill = usual(by, ongoing?.skill), against = usual(at, ongoing?.against) } = intent;
    for (const who of [by, at]) requireRunning(play, who);
    const planned = planContest(play, intent, [
      { who: by, skill, driving: true },
      { who: at, skill: against, driving: true },
    ]);
    return { ...planned, round: { ...round, skill, against } };
  },
  run(play, intent, { checks, round }) {
    payForAction(play, round.by, costOf(intent));
    const { winner, attempts } = runContest(play, checks);
    CHASES.finishRound(play, round, winner);
    for (const { who } of attempts.filter(({ grade }) => !succeeds(grade))) {
      play.note(i18n("cdg.contests.risk", { who: { who } }), { who, source: ruleSourceOf("accident") });
      addAccidentButton(play, who);
    }
  },
  odds: (play, { checks }, knows) => contestOdds(play, checks, knows),
});
