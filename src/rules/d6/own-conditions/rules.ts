import { skillChoices } from "../../shared/group-roll";
import type { CourseRules } from "../../shared/own-conditions/course";
import { CONDITION, stockStage } from "../../shared/own-conditions/item";
import { GONE, stockItem } from "../../state/items";
import { i18n, PIPS_IN_A_DIE } from "../../state/text";
import { GAME } from "../basics";
import { ATTRIBUTES, type D6Character } from "../character";
import { abilityOf, SKILLS } from "../character/skills";
import { CONDITIONS } from "../define";
import { planDifficulty, resolveTest } from "../rolling/difficulty";
import { planRoll } from "../rolling/pool";
import { makeRoll } from "../rolling/roll";
import { type D6Settings, term } from "../settings";

const [DIE, HOURS] = [PIPS_IN_A_DIE, { amount: 6, unit: "hours" } as const];

/** The standard conditions. Their figures are our ruling. */
const STOCK = [
  stockItem(CONDITION, "infection", {
    ...{ skill: "stamina", difficulty: 15, onSuccess: "stay" },
    stages: [
      stockStage("incubating", { ...HOURS, secret: true }),
      stockStage("fever", { ...HOURS, every: -DIE }),
      stockStage("delirium", { ...HOURS, every: -2 * DIE }),
      stockStage("dead", { status: "dead" }),
    ],
  }),
  stockItem(CONDITION, "poison", {
    ...{ skill: "stamina", difficulty: 15, onSuccess: "back" },
    stages: [
      stockStage("nausea", { amount: 10, unit: "minutes", every: -DIE }),
      stockStage("cramps", { amount: 10, unit: "minutes", every: -2 * DIE }),
      stockStage("coma", { amount: 1, unit: "hours", status: "unconscious" }),
      stockStage("dead", { status: "dead" }),
    ],
  }),
  stockItem(CONDITION, "burning", {
    ...{ skill: "agility", difficulty: 10, onSuccess: "cure" },
    stages: [
      stockStage("clothesAlight", { amount: 1, unit: "rounds", every: -DIE }),
      stockStage("inFlames", { amount: 2, unit: "rounds", every: -2 * DIE }),
      stockStage("burnt", { amount: 10, unit: "minutes", status: "unconscious" }),
    ],
  }),
  stockItem(CONDITION, "fear", {
    ...{ skill: "willpower", difficulty: 15, onSuccess: "cure" },
    stages: [
      stockStage("afraid", { amount: 2, unit: "rounds", every: -DIE }),
      stockStage("frozen", { amount: 1, unit: "rounds", status: "stunned" }),
    ],
  }),
  stockItem(CONDITION, "fatigue", {
    stages: [
      stockStage("spent", { amount: 4, unit: "hours", every: -2 * DIE, modifiers: [{ to: "move", value: -4 }] }),
      stockStage("tired", { amount: 4, unit: "hours", every: -DIE }),
    ],
  }),
];

export const COURSE_RULES: CourseRules<D6Character, D6Settings> = {
  game: GAME,
  conditions: CONDITIONS,
  stock: STOCK,
  abilities: [...ATTRIBUTES.map((value) => ({ value, label: i18n(`d6.attribute.${value}`) })), ...skillChoices(SKILLS)],
  usualCheck: { skill: "stamina", difficulty: 15 },
  passes(play, { who, key }, check, { title, aided }) {
    const skill = abilityOf(play.get(who), check.skill) ? check.skill : this.usualCheck.skill;
    const named = i18n("conditions.check", { title, skill: abilityOf(play.get(who), skill)?.name ?? GONE });
    const roll = planRoll(play, { who, key, skill, title: named, mandatory: true, unaided: !aided });
    const terms = [term(play.settings, "condition", check.difficulty)];
    const difficulty = planDifficulty(play, { who, key: `${key}.difficulty` }, i18n("d6.term.difficulty"), terms);
    const { total } = makeRoll(play, roll, aided ? difficulty.sum.value : undefined);
    return resolveTest(play, "stamina", total.value, difficulty);
  },
};
