import { impossible } from "../../../core/refusal";
import type { Id } from "../../../core/state";
import { i18n } from "../../../core/text";
import { assaultFields, takeAssault } from "../../attacks/assault";
import { defineAction, type D6Play } from "../../game";
import { chanceToReach } from "../../odds";
import { planRoll } from "../../rolling/pool";
import { makeRoll } from "../../rolling/roll";
import { planDifficulty, test } from "../../rolling/test";
import { term } from "../../settings";
import { contestFields, contesting, planContest } from "../contest";
import { endHold, pairOf } from "../holding";
import { gripOf, holdBetween, holdsOn } from "../holds";
import { partnerField } from "../manoeuvre";
import { opposedOdds, rollOpposed } from "../opposed-roll";
import { headingOf, namesOf, tell } from "../words";

/** Lock: its pain must be borne before any escape. Of several locks, the worst counts. */
function planPain(play: D6Play, who: Id) {
  const locks = holdsOn(play, who).flatMap((hold) => gripOf(hold, "lock") ?? []);
  const [worst] = locks.toSorted((a, b) => b.pain - a.pain);
  if (!worst) return undefined;
  play.dependOn(worst);
  const terms = [term(play.settings, "lockWillpower"), term(play.settings, "lockPain", worst.pain)];
  return {
    roll: planRoll(play, { who, key: "willpower", skill: "willpower" }),
    difficulty: planDifficulty(play, { who, key: "pain" }, i18n("d6.grappling.roll.pain"), terms),
  };
}

/** Escape: from one hold. Failing the Willpower roll of a lock spends the action. */
export const escape = defineAction({
  ...headingOf("escape"),
  schema: contesting,
  form: (state, intent) => [
    partnerField(state, "escape", intent.by),
    ...contestFields(state, "escape", intent),
    ...assaultFields(state, intent),
  ],
  plan(play, intent) {
    const { by, at } = intent;
    const contest = planContest(play, "escape", intent);
    const hold = holdBetween(play, at, by) ?? impossible("d6.grappling.refused.noHold", namesOf({ by: at, at: by }));
    play.dependOn(hold.mark);
    const pain = planPain(play, by);
    return { ...contest, numbers: [...(pain ? [pain.roll, pain.difficulty] : []), ...contest.numbers], hold, pain };
  },
  run(play, intent, plan) {
    const { hold, pain } = plan;
    takeAssault(play, plan.assault);
    if (pain) {
      const { total } = makeRoll(play, pain.roll, pain.difficulty.sum.value);
      if (!test(play, "check", total.value, pain.difficulty)) return tell(play, "tooPainful", pairOf(hold));
    }
    if (rollOpposed(play, intent, plan)) endHold(play, hold, "escaped");
  },
  odds(play, plan, knows) {
    const { pain } = plan;
    const bearsPain = pain ? chanceToReach(play, pain.roll, pain.difficulty) : 1;
    return opposedOdds(play, plan, knows).map((odds) => ({ ...odds, chance: odds.chance * bearsPain }));
  },
});
