import * as v from "valibot";
import { i18n } from "../../../state/text";
import { attackActionFields, takeAttackAction } from "../../attacks/attack-action";
import { planDamage } from "../../wounds/damage";
import { damageOf } from "../../attacks/weapons";
import { defineAction } from "../../define";
import { withWounds } from "../../odds";
import { takeAction } from "../../turns/acting";
import { applyCrush, hasCrushed } from "../grip-damage";
import { addGrip, requireHold } from "../hold-changes";
import { holdTargetField, manoeuvreSchema, noteIgnoredOptions, planManoeuvre } from "../manoeuvre";
import { iconAndTitle, noteOutcome, pairParams } from "../text";

/** Crush: no roll. The damage bonus now, and again as each later round starts. */
export const crush = defineAction({
  ...iconAndTitle("crush"),
  schema: v.strictObject(v.omit(manoeuvreSchema, ["cojones"]).entries),
  form: (state, intent) => [
    holdTargetField(state, "crush", intent.by),
    ...attackActionFields(state, intent).filter((field) => field && field.name !== "cojones"),
  ],
  plan(play, intent) {
    const { by, at } = intent;
    const attackAction = planManoeuvre(play, intent);
    requireHold(play, intent);
    if (hasCrushed(play, intent)) play.forbid("d6.grappling.refused.alreadyCrushed", pairParams(intent));
    const damage = planDamage(play, by, at, [...damageOf(play, play.get(by)), ...attackAction.bonusDamage]);
    return { numbers: [damage, ...attackAction.numbers], attackAction, damage };
  },
  run(play, intent, { attackAction, damage }) {
    // With no roll to add them to, helpers' dice are kept, unless it is all out.
    if (attackAction.allOut) takeAttackAction(play, attackAction);
    else takeAction(play, attackAction.action);
    noteIgnoredOptions(play, intent);
    addGrip(play, intent, { kind: "crush" });
    noteOutcome(play, "crushing", intent);
    applyCrush(play, intent, damage);
  },
  odds(play, { damage }, knows) {
    // A crush always hits, so there are only its wounds to show.
    const { who, key } = damage;
    const odds = { who, key, title: i18n("odds.hit", { who: { who } }), chance: 1 };
    return knows(who) ? [withWounds(play, odds, damage, knows)] : [];
  },
});
