import * as v from "valibot";
import { i18n } from "../../../core/text";
import { assaultFields, takeAssault } from "../../attacks/assault";
import { planDamage } from "../../attacks/damage";
import { damageOf } from "../../attacks/weapons";
import { defineAction } from "../../game";
import { withWounds } from "../../odds";
import { takeAction } from "../../turn";
import { requireHold, tighten } from "../holding";
import { manoeuvring, noteIgnored, partnerField, planManoeuvre } from "../manoeuvre";
import { hasCrushed, squeeze } from "../pressure";
import { headingOf, namesOf, tell } from "../words";

/** Crush: no roll. The damage bonus now, and again as each later round starts. */
export const crush = defineAction({
  ...headingOf("crush"),
  schema: v.strictObject(v.omit(manoeuvring, ["cojones"]).entries),
  form: (state, intent) => [
    partnerField(state, "crush", intent.by),
    ...assaultFields(state, intent).filter((field) => field && field.name !== "cojones"),
  ],
  plan(play, intent) {
    const { by, at } = intent;
    const assault = planManoeuvre(play, intent);
    requireHold(play, intent);
    if (hasCrushed(play, intent)) play.forbid("d6.grappling.refused.alreadyCrushed", namesOf(intent));
    const damage = planDamage(play, by, at, [...damageOf(play, play.get(by)), ...assault.bonusDamage]);
    return { numbers: [damage, ...assault.numbers], assault, damage };
  },
  run(play, intent, { assault, damage }) {
    // Helpers' dice wait for a roll.
    if (assault.allOut) takeAssault(play, assault);
    else takeAction(play, assault.action);
    noteIgnored(play, intent);
    tighten(play, intent, { kind: "crush" });
    tell(play, "crushing", intent);
    squeeze(play, intent, damage);
  },
  odds(play, { damage }, knows) {
    // A crush always hits, so there are only its wounds to show.
    const { who, key } = damage;
    const odds = { who, key, title: i18n("odds.hit", { who: { who } }), chance: 1 };
    return knows(who) ? [withWounds(play, odds, damage, knows)] : [];
  },
});
