import * as v from "valibot";
import { flag, integer, text } from "../../engine/intent";
import { i18n } from "../../state/text";
import { cojonesField, difficultyField, partialField } from "../fields";
import { defineAction } from "../define";
import { checkOdds } from "../odds";
import { planSetDifficulty, resolveTest } from "./difficulty";
import { planRoll } from "./pool";
import { makeRoll } from "./roll";
import { abilityOf } from "../character/skills";
import { actionSchema, planAction, requireCanAct, takeAction } from "../turns/acting";

/** Rolling: an attribute or a skill. It costs a slot only if the player says so, or adds a partial defence. */
export const check = defineAction({
  schema: v.strictObject({
    ...actionSchema.entries,
    skill: text,
    difficulty: v.optional(integer()),
    asAction: flag,
    cojones: flag,
  }),
  rolls: true,
  icon: "dice",
  title(state, { by, skill }) {
    const character = by === undefined ? undefined : state.find(by);
    const ability = character && skill !== undefined ? abilityOf(character, skill) : undefined;
    return ability ? i18n("d6.action.checkOf", { skill: ability.name }) : i18n("d6.action.check");
  },
  form: (state, { by, asAction, partial }) => [
    difficultyField(state),
    { type: "toggle", name: "asAction", label: i18n("d6.field.asAction"), hint: i18n("d6.hint.asAction") },
    (!!asAction || !!partial) && partialField(state),
    cojonesField(state, by),
  ],
  plan(play, intent) {
    const { by: who, skill, cojones } = intent;
    const action = intent.asAction || intent.partial ? planAction(play, intent) : undefined;
    // Stamina is rolled against what happens to a character, whatever state they are in.
    const mandatory = !action && abilityOf(play.get(who), skill)?.key === "stamina";
    if (!action && !mandatory) requireCanAct(play, who);
    const roll = planRoll(play, { who, key: "check", skill, cojones, mandatory, modifiers: [action?.modifiers ?? {}] });
    const difficulty = intent.difficulty === undefined ? undefined : planSetDifficulty(play, who, intent.difficulty);
    const numbers = [roll, difficulty ?? [], action?.numbers ?? []].flat();
    return { numbers, action, roll, difficulty };
  },
  run(play, _intent, { action, roll, difficulty }) {
    if (action) takeAction(play, action);
    const { total } = makeRoll(play, roll, difficulty?.sum.value);
    if (difficulty) resolveTest(play, "check", total.value, difficulty);
  },
  odds: (play, { roll, difficulty }) => (difficulty ? [checkOdds(play, roll, difficulty)] : []),
});
