import { skillChoices } from "../../shared/group-roll";
import type { CourseRules } from "../../shared/own-conditions/course";
import { CONDITION, stockStage } from "../../shared/own-conditions/item";
import { stockItem } from "../../state/items";
import { i18n } from "../../state/text";
import { GAME } from "../basics";
import { type CdgCharacter, CHARACTERISTICS } from "../character";
import { findAbility, SKILLS } from "../character/skills";
import { planCheck, rollCheck } from "../checks";
import { succeeds } from "../checks/grades";
import { CONDITIONS } from "../define";
import { type CdgSettings, term } from "../settings";

/** The standard conditions. Their figures are our ruling. */
const STOCK = [
  stockItem(CONDITION, "exhaustion", {
    stages: [
      stockStage("spent", { amount: 4, unit: "hours", every: 20, modifiers: [{ to: "move", value: -8 }] }),
      stockStage("tired", { amount: 4, unit: "hours", every: 10 }),
    ],
  }),
  stockItem(CONDITION, "cold", {
    ...{ skill: "constitution", difficulty: 0, onSuccess: "stay" },
    stages: [
      stockStage("numb", { amount: 2, unit: "hours", every: 10 }),
      stockStage("hypothermia", { amount: 2, unit: "hours", every: 30, modifiers: [{ to: "move", value: -8 }] }),
      stockStage("coma", { amount: 2, unit: "hours", status: "ko" }),
      stockStage("dead", { status: "dead" }),
    ],
  }),
];

export const COURSE_RULES: CourseRules<CdgCharacter, CdgSettings> = {
  game: GAME,
  conditions: CONDITIONS,
  stock: STOCK,
  abilities: [
    ...CHARACTERISTICS.map((value) => ({ value, label: i18n(`cdg.characteristic.${value}`) })),
    ...skillChoices(SKILLS),
  ],
  usualCheck: { skill: "constitution", difficulty: 0 },
  passes(play, keyed, { skill, difficulty }, { title, aided }) {
    const ability = findAbility(play.get(keyed.who), skill) ?? this.usualCheck.skill;
    const terms = [!!difficulty && term(play.settings, "condition", difficulty)];
    const check = planCheck(play, keyed, ability, terms, { unaided: !aided });
    const named = i18n("conditions.check", { title, skill: check.title });
    return succeeds(rollCheck(play, { ...check, title: named, skill: aided ? check.skill : undefined }).grade);
  },
};
