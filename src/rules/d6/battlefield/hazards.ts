import * as v from "valibot";
import { MAX_DICE } from "../../dice/dice";
import type { Term } from "../../dice/sum";
import { flag, metres } from "../../engine/intent";
import { impossible } from "../../engine/refusal";
import { OPEN } from "../../engine/trace";
import { HAZARD, hazardFields, hazardSchema, refuseDamage, victimsField } from "../../shared/hazards";
import { inflictionFields, inflictionFieldsSchema, planInfliction } from "../../shared/own-conditions/inflict";
import type { Id } from "../../state/state";
import { i18n, PIPS_IN_A_DIE } from "../../state/text";
import { MAX_PIPS, parseCode, wholeDice } from "../character/code";
import { type D6Play, defineAction } from "../define";
import { COURSE_RULES } from "../own-conditions/rules";
import { SETTINGS, term } from "../settings";
import { fixedDamage, planDamage, rollDamage } from "../wounds/damage";

const EXAMPLE = "4D";
const CENTIMETRES_IN_A_METRE = 100;

const planDice = (play: D6Play, who: Id, dice: Term, ignoresArmour: boolean) =>
  planDamage(play, play.get(who).id, who, [dice], "", { impersonal: true, vital: true, ignoresArmour });

function readDice(typed: string): number {
  const pips = parseCode(typed) ?? 0;
  return pips >= PIPS_IN_A_DIE ? pips : refuseDamage(typed, EXAMPLE, wholeDice(MAX_PIPS));
}

/** Hazards: the GM's damage is rolled for each victim, who resists as usual. */
export const hazard = defineAction({
  ...HAZARD,
  schema: v.strictObject({ ...hazardSchema.entries, ...inflictionFieldsSchema.entries, armour: flag }),
  form(state, intent) {
    const choices = [
      { value: undefined, label: i18n("d6.hazards.armourCounts") },
      { value: false, label: i18n("d6.hazards.armourIgnored") },
    ];
    return [
      ...hazardFields(EXAMPLE),
      { type: "select", name: "armour", label: i18n("d6.term.armour"), choices },
      ...inflictionFields(COURSE_RULES, state, intent),
    ];
  },
  plan(play, { at, damage, armour = true, ...intent }) {
    const inflicts = planInfliction(COURSE_RULES, play, intent);
    const damages = at.map((who) =>
      typeof damage === "number"
        ? fixedDamage(play.get(who).id, [term(play.settings, "hazard", damage)], "", {
            vital: true,
            ignoresArmour: !armour,
          })
        : planDice(play, who, term(play.settings, "hazard", readDice(damage)), !armour),
    );
    return { numbers: [], damages: damages.map((each) => ({ ...each, inflicts })) };
  },
  run: (play, _intent, { damages }) => void play.each(damages, (damage) => rollDamage(play, damage)),
});

/** Hazards: a fall does a die for each whole stretch, and armour doesn't count. A short one does nothing. */
export const fall = defineAction({
  schema: v.strictObject({ at: hazardSchema.entries.at, metres }),
  gmOnly: true,
  listsEach: true,
  icon: "person-falling",
  title: (_state, { metres: height }) =>
    height === undefined ? i18n("d6.term.fall") : i18n("d6.hazards.fallOf", { metres: height }),
  form: () => [victimsField, { type: "number", name: "metres", label: i18n("d6.hazards.height"), min: 1 }],
  plan(play, { at, metres: height }) {
    const { leastFallMetres, fallCentimetres } = play.settings;
    const dice = height < leastFallMetres ? 0 : Math.floor((height * CENTIMETRES_IN_A_METRE) / fallCentimetres);
    if (dice > MAX_DICE) impossible("refused.tooManyDice", { count: dice, most: MAX_DICE });
    const damages = at.map((who) => planDice(play, who, term(play.settings, "fall", dice * PIPS_IN_A_DIE), true));
    return { numbers: dice ? damages.slice(0, 1) : [], damages: dice ? damages : [] };
  },
  run(play, _intent, { damages }) {
    if (!damages.length)
      play.note(i18n("d6.hazards.shortFall", { metres: play.settings.leastFallMetres }), {
        source: SETTINGS.fall,
        ...OPEN,
      });
    play.each(damages, (damage) => rollDamage(play, damage));
  },
});
