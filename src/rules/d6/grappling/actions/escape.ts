import { impossible } from "../../../engine/refusal";
import type { Id } from "../../../state/state";
import { i18n, secretWord } from "../../../state/text";
import { attackActionFields, takeAttackAction } from "../../attacks/attack-action";
import { type D6Play, defineAction } from "../../define";
import { chanceToReach } from "../../odds";
import { planDifficulty, resolveTest } from "../../rolling/difficulty";
import { opposedOdds } from "../../rolling/opposed";
import { planRoll } from "../../rolling/pool";
import { makeRoll } from "../../rolling/roll";
import { term } from "../../settings";
import { endHold, pairOf } from "../hold-changes";
import { gripOf, holdBetween, holdsOn } from "../holds";
import { holdTargetField } from "../manoeuvre";
import { opposedFields, opposedSchema, planOpposed, rollOpposed } from "../opposed";
import { iconAndTitle, noteOutcome, pairParams } from "../text";

/** Lock: its pain must be borne before any escape. Of several locks, the worst counts. */
function planPain(play: D6Play, who: Id) {
  const locks = holdsOn(play, who).flatMap((hold) => {
    const lock = gripOf(hold, "lock");
    return lock ? { pain: lock.pain, hold } : [];
  });
  const [worst] = locks.toSorted((a, b) => b.pain - a.pain);
  if (!worst) return undefined;
  const terms = [term(play.settings, "lockWillpower"), term(play.settings, "lockPain", worst.pain)];
  const roll = planRoll(play, { who, key: "willpower", skill: "willpower" });
  const difficulty = planDifficulty(play, { who, key: "pain" }, i18n("d6.grappling.roll.pain"), terms);
  return {
    roll,
    difficulty: { ...difficulty, quotes: worst.hold.holder },
    worst,
  };
}

/** Escape: from one hold. Failing the Willpower roll of a lock spends the action. */
export const escape = defineAction({
  ...iconAndTitle("escape"),
  schema: opposedSchema,
  form: (state, intent) => [
    holdTargetField(state, "escape", intent.by),
    ...opposedFields(state, "escape", intent),
    ...attackActionFields(state, intent),
  ],
  plan(play, intent) {
    const { by, at } = intent;
    const opposed = planOpposed(play, "escape", intent);
    const hold = holdBetween(play, at, by) ?? impossible("d6.grappling.refused.noHold", pairParams({ by: at, at: by }));
    const pain = planPain(play, by);
    return { ...opposed, numbers: [...(pain ? [pain.roll, pain.difficulty] : []), ...opposed.numbers], hold, pain };
  },
  run(play, intent, plan) {
    const { hold, pain } = plan;
    takeAttackAction(play, plan.attackAction);
    if (pain) {
      const { hold: lock, pain: damage } = pain.worst;
      const params = { total: secretWord("total", lock.holder, damage) };
      if (lock.holder !== hold.holder) noteOutcome(play, "otherLock", pairOf(lock), { tone: "plain", params });
      const { total } = makeRoll(play, pain.roll, pain.difficulty.sum.value);
      if (!resolveTest(play, "check", total.value, pain.difficulty))
        return noteOutcome(play, "tooPainful", pairOf(hold));
    }
    if (rollOpposed(play, intent, plan)) endHold(play, hold, "escaped");
  },
  odds(play, plan, knows) {
    const { pain } = plan;
    const bearsPain = pain ? chanceToReach(play, pain.roll, pain.difficulty) : 1;
    return opposedOdds(play, plan, knows).map((odds) => ({ ...odds, chance: odds.chance * bearsPain }));
  },
});
