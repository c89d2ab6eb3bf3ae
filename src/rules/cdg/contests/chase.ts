import * as v from "valibot";
import type { DialogField } from "../../core/action";
import { text, type Intent } from "../../core/intent";
import { impossible } from "../../core/refusal";
import type { Id } from "../../core/state";
import { i18n } from "../../core/text";
import { succeeds } from "../checks/grades";
import { cdgIntent, defineAction, type CdgPlay, type CdgState } from "../game";
import { contestOdds } from "../odds";
import { ruleSourceOf } from "../settings";
import { CONTEST_SETTINGS } from "../settings/contests";
import { payForAction } from "../turns/acting";
import { addAccidentButton, distanceName, ongoingChase, recordChase, trackLineOf } from "./chase-state";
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
import { DISTANCES, type ChaseMark, type Distance } from "./marks";

const PILOT = "pilot";
const STARTS = CONTEST_SETTINGS.chaseStart.choices;

/** The choice of driving skill. Each kind of vehicle has its own Pilot skill, so any special skill is listed. */
function vehicleField(state: CdgState, name: string, who = "", usual = PILOT): DialogField | false {
  const driver = state.find(who);
  const special = driver?.items.flatMap((item) => (item.type === "cdgSkill" && item.kind === "special" ? item.id : []));
  const choices = abilityChoices(driver)
    .filter(({ id, value }) => value === usual || special?.includes(id))
    .sort((a, b) => Number(b.value === usual) - Number(a.value === usual));
  return choices.some(({ value }) => value !== usual) && { type: "select", name, label: skillLabel(who), choices };
}

function distanceField({ settings }: CdgState, ongoing: ChaseMark | undefined): DialogField {
  const starts = STARTS.filter((each) => ongoing ?? each !== settings.chaseStart).map((value) => ({
    value,
    label: ongoing ? i18n("cdg.contests.anew", { distance: distanceName(value) }) : distanceName(value),
  }));
  const usual = ongoing
    ? i18n("cdg.contests.goesOn", { distance: distanceName(ongoing.distance) })
    : distanceName(settings.chaseStart);
  return {
    type: "select",
    name: "distance",
    label: i18n("cdg.contests.distanceField"),
    hint: i18n("cdg.contests.distanceHint"),
    choices: [{ value: undefined, label: usual }, ...starts],
  };
}

/** The distance after moving that many steps apart. Nothing is closer than contact. */
const distanceAfter = (from: Distance, steps: number) => DISTANCES[DISTANCES.indexOf(from) + steps] ?? from;

function noteDistance(play: CdgPlay, by: Id, at: Id, from: Distance, to: Distance): void {
  const params = { by: { who: by }, at: { who: at }, distance: distanceName(to) };
  if (to === "escaped" || to === "contact") play.note(i18n(`cdg.contests.chase.${to}`, params));
  else play.note(i18n(to === from ? "cdg.contests.chase.holds" : "cdg.contests.chase.moves", params));
}

/**
 * Chases: plays one round of a chase. A `distance` starts a new one. `follows` is the id of the chase mark for which a
 * button was made, so that an old button can't play a second round.
 */
export const chase = defineAction({
  schema: v.strictObject({
    by: text,
    at: text,
    distance: v.optional(v.picklist(STARTS)),
    skill: v.optional(text),
    against: v.optional(text),
    follows: v.optional(text),
    ...contestSchemaFields,
  }),
  icon: "car-side",
  title: twoPartyTitle("chase"),
  form(state, { by = "", at, follows }) {
    const ongoing = ongoingChase(state.find(by), at);
    return [
      !follows && rivalField(i18n("cdg.contests.quarry")),
      !follows && distanceField(state, ongoing),
      vehicleField(state, "skill", by, ongoing?.skill),
      vehicleField(state, "against", at, ongoing?.against),
      ...modifierFields([by, at]).map((field) => ({ ...field, more: !follows })),
      spendField(state, by),
    ];
  },
  plan(play, intent) {
    const { by, at, distance, follows } = intent;
    const ongoing = distance ? undefined : ongoingChase(play.get(by), at);
    if (follows && follows !== ongoing?.id) impossible("cdg.contests.refused.roundPlayed");
    const { skill = ongoing?.skill ?? PILOT, against = ongoing?.against ?? PILOT } = intent;
    const planned = planContest(play, intent, [
      { who: by, skill },
      { who: at, skill: against },
    ]);
    return { ...planned, ongoing, skill, against };
  },
  run(play, intent, { checks, ongoing, skill, against }) {
    const { by, at } = intent;
    payForAction(play, by, costOf(intent));
    const { winner, attempts } = runContest(play, checks);
    const from = ongoing?.distance ?? intent.distance ?? play.settings.chaseStart;
    const distance = distanceAfter(from, Number(winner === at) - Number(winner === by));
    const [before, over] = [[...(ongoing?.before ?? []), from], distance === "escaped"];
    const now = { kind: "chase", at, distance, before, skill, against, over } as const;
    const follows = recordChase(play, by, now, ongoing);
    play.trace.push(trackLineOf(by, now));
    noteDistance(play, by, at, from, distance);
    const addButton = (label: string, next: Intent) =>
      play.trace.push({ type: "offer", who: by, label: i18n(label), intent: next });
    if (!over) addButton("cdg.contests.nextRound", cdgIntent({ do: "chase", by, at, follows }));
    if (distance === "contact") addButton("cdg.action.ram", cdgIntent({ do: "ram", by, at, follows }));
    for (const { who } of attempts.filter(({ grade }) => !succeeds(grade))) {
      play.note(i18n("cdg.contests.risk", { who: { who } }), { who, source: ruleSourceOf("accident") });
      addAccidentButton(play, who);
    }
  },
  odds: (play, { checks }, knows) => contestOdds(play, checks, knows),
});
