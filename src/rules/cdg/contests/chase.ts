import * as v from "valibot";
import type { DialogField } from "../../core/action";
import { text, type Intent } from "../../core/intent";
import { impossible } from "../../core/refusal";
import type { Id } from "../../core/state";
import { i18n } from "../../core/text";
import { act } from "../acting";
import { cdgIntent, defineAction, type CdgPlay, type CdgState } from "../game";
import { succeeds } from "../grades";
import { contestOdds } from "../odds";
import { sourceOf } from "../settings";
import {
  abilityChoices,
  contestEntries,
  duelTitle,
  modifierFields,
  rivalField,
  skillLabel,
  spendField,
} from "./fields";
import { CONTEST_FIGURES } from "./figures";
import { costOf, planContest, runContest } from "./margins";
import { DISTANCES, type ChaseMark, type Distance } from "./marks";
import { chaseOf, distanceName, offerAccident, recordChase, trackOf } from "./pursuit";

const PILOT = "pilot";
const STARTS = CONTEST_FIGURES.chaseStart.choices;

/** There is a Pilot for each kind of vehicle, so any special skill may be the one. */
function vehicleField(state: CdgState, name: string, who = "", usual = PILOT): DialogField | false {
  const driver = state.find(who);
  const special = driver?.items.flatMap((item) => (item.type === "cdgSkill" && item.kind === "special" ? item.id : []));
  const choices = abilityChoices(driver)
    .filter(({ id, value }) => value === usual || special?.includes(id))
    .sort((a, b) => Number(b.value === usual) - Number(a.value === usual));
  return choices.some(({ value }) => value !== usual) && { type: "select", name, label: skillLabel(who), choices };
}

function distanceField({ settings }: CdgState, going: ChaseMark | undefined): DialogField {
  const starts = STARTS.filter((each) => going ?? each !== settings.chaseStart).map((value) => ({
    value,
    label: going ? i18n("cdg.contests.anew", { distance: distanceName(value) }) : distanceName(value),
  }));
  const usual = going
    ? i18n("cdg.contests.goesOn", { distance: distanceName(going.distance) })
    : distanceName(settings.chaseStart);
  return {
    type: "select",
    name: "distance",
    label: i18n("cdg.contests.distanceField"),
    hint: i18n("cdg.contests.distanceHint"),
    choices: [{ value: undefined, label: usual }, ...starts],
  };
}

/** Nothing is closer than contact. */
const moved = (from: Distance, steps: number) => DISTANCES[DISTANCES.indexOf(from) + steps] ?? from;

function tell(play: CdgPlay, by: Id, at: Id, from: Distance, to: Distance): void {
  const params = { by: { who: by }, at: { who: at }, distance: distanceName(to) };
  if (to === "escaped" || to === "contact") play.note(i18n(`cdg.contests.chase.${to}`, params));
  else play.note(i18n(to === from ? "cdg.contests.chase.holds" : "cdg.contests.chase.moves", params));
}

/** Chases: one round of one. A `distance` starts a new chase; `follows` names the round that a button was made for. */
export const chase = defineAction({
  schema: v.strictObject({
    by: text,
    at: text,
    distance: v.optional(v.picklist(STARTS)),
    skill: v.optional(text),
    against: v.optional(text),
    follows: v.optional(text),
    ...contestEntries,
  }),
  icon: "car-side",
  title: duelTitle("chase"),
  form(state, { by = "", at, follows }) {
    const going = chaseOf(state.find(by), at);
    return [
      !follows && rivalField(i18n("cdg.contests.quarry")),
      !follows && distanceField(state, going),
      vehicleField(state, "skill", by, going?.skill),
      vehicleField(state, "against", at, going?.against),
      ...modifierFields([by, at]).map((field) => ({ ...field, more: !follows })),
      spendField(state, by),
    ];
  },
  plan(play, intent) {
    const { by, at, distance, follows } = intent;
    const going = distance ? undefined : chaseOf(play.get(by), at);
    if (follows && follows !== going?.id) impossible("cdg.contests.refused.roundPlayed");
    const { skill = going?.skill ?? PILOT, against = going?.against ?? PILOT } = intent;
    const planned = planContest(play, intent, [
      { who: by, skill },
      { who: at, skill: against },
    ]);
    return { ...planned, going, skill, against };
  },
  run(play, intent, { checks, going, skill, against }) {
    const { by, at } = intent;
    act(play, by, costOf(intent));
    const { winner, attempts } = runContest(play, checks);
    const from = going?.distance ?? intent.distance ?? play.settings.chaseStart;
    const distance = moved(from, Number(winner === at) - Number(winner === by));
    const [before, over] = [[...(going?.before ?? []), from], distance === "escaped"];
    const now = { kind: "chase", at, distance, before, skill, against, over } as const;
    const follows = recordChase(play, by, now, going);
    play.trace.push(trackOf(by, now));
    tell(play, by, at, from, distance);
    const addButton = (label: string, next: Intent) =>
      play.trace.push({ type: "offer", who: by, label: i18n(label), intent: next });
    if (!over) addButton("cdg.contests.nextRound", cdgIntent({ do: "chase", by, at, follows }));
    if (distance === "contact") addButton("cdg.action.ram", cdgIntent({ do: "ram", by, at, follows }));
    for (const { who } of attempts.filter(({ grade }) => !succeeds(grade))) {
      play.note(i18n("cdg.contests.risk", { who: { who } }), { who, source: sourceOf("accident") });
      offerAccident(play, who);
    }
  },
  odds: (play, { checks }, knows) => contestOdds(play, checks, knows),
});
