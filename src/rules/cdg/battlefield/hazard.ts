import * as v from "valibot";
import { MAX_DICE } from "../../dice/dice";
import { flag } from "../../engine/intent";
import { HAZARD, hazardFields, hazardSchema, noteFixedDamage, refuseDamage } from "../../shared/hazards";
import { inflict, inflictionFields, inflictionFieldsSchema, planInfliction } from "../../shared/own-conditions/inflict";
import { i18n } from "../../state/text";
import { rollDice } from "../checks/grades";
import { defineAction } from "../define";
import { parseFormula } from "../formula";
import { COURSE_RULES } from "../own-conditions/rules";
import { term } from "../settings";
import { loseBlows, loseLife } from "../wounds/damage";

const EXAMPLE = "2D6";

/** Hazards: the GM's damage is rolled for each victim, and comes off PdV or, with `blows`, PdG. */
export const hazard = defineAction({
  ...HAZARD,
  schema: v.strictObject({ ...hazardSchema.entries, ...inflictionFieldsSchema.entries, blows: flag }),
  form: (state, intent) => [
    ...hazardFields(EXAMPLE),
    { type: "toggle", name: "blows", label: i18n("cdg.field.offBlows") },
    ...inflictionFields(COURSE_RULES, state, intent),
  ],
  plan(play, { at, damage, ...intent }) {
    for (const who of at) play.get(who);
    const amount =
      typeof damage === "number" ? damage : (parseFormula(damage) ?? refuseDamage(damage, EXAMPLE, MAX_DICE));
    return { numbers: [], amount, inflicts: planInfliction(COURSE_RULES, play, intent) };
  },
  run(play, { at, blows }, { amount, inflicts }) {
    play.each(at, (who) => {
      const roll = { who, key: "damage", title: i18n(blows ? "cdg.roll.blows" : "cdg.roll.damage") };
      const total =
        typeof amount === "number"
          ? noteFixedDamage(play, { who, key: roll.key }, [term(play.settings, "hazard", amount)])
          : rollDice(play, roll, amount).result;
      if (blows) loseBlows(play, who, total);
      else loseLife(play, who, total, { hits: 1 });
      if (total > 0) inflict(COURSE_RULES, play, who, inflicts);
    });
  },
});
