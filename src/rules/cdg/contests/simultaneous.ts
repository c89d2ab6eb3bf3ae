import * as v from "valibot";
import { text } from "../../engine/intent";
import { certain, chained, mapped } from "../../dice/odds/distribution";
import { sumOf } from "../../dice/sum";
import { i18n } from "../../state/text";
import { planCheck, plannedModifier, plannedScore, type Check } from "../checks";
import { difficultyTerms } from "../checks/difficulty";
import { succeeds, type Grade } from "../checks/grades";
import { defineAction, type CdgState } from "../define";
import { gradeChances, gradeOdds } from "../odds";
import { ruleSourceOf, term } from "../settings";
import { payForAction, requireAbleToAct } from "../turns/acting";
import { rollMargin } from "./contest-rules";
import { abilityChoices, modifierField, modifierSchemaFields } from "./fields";

/** The secondary check, which a critical in the main one frees of its penalty. */
function secondaryAfter({ settings }: CdgState, main: Grade, check: Check): Check {
  if (main !== "critical") return check;
  const relief = term(settings, "criticalMain", -settings.simultaneous);
  return { ...check, modifier: sumOf("number", [...check.modifier.terms, relief]) };
}

/** Simultaneous actions: both checks are harder, and the secondary is rolled only if the main one succeeds. */
export const simultaneous = defineAction({
  schema: v.strictObject({ by: text, skill: text, second: text, ...modifierSchemaFields }),
  icon: "code-branch",
  title: () => i18n("cdg.action.simultaneous"),
  form(state, { by = "" }) {
    const choices = abilityChoices(state.find(by));
    const [main, second] = [i18n("cdg.contests.main"), i18n("cdg.contests.second")];
    return [
      { type: "select", name: "skill", label: main, choices },
      { type: "select", name: "second", label: second, choices },
      ...[main, second].map(modifierField),
    ];
  },
  plan(play, { by: who, skill, second, modifier = [] }) {
    const planned = (key: string, ability: string, own: number | null | undefined) =>
      planCheck(play, { who, key }, ability, [
        term(play.settings, "simultaneous"),
        ...difficultyTerms(play, { modifier: own ?? 0 }),
      ]);
    const [main, secondary] = [planned("check", skill, modifier[0]), planned("check2", second, modifier[1])];
    requireAbleToAct(play, who, "action");
    return {
      numbers: [main, secondary].flatMap((each) => [plannedScore(each), plannedModifier(each)]),
      main,
      secondary,
    };
  },
  run(play, { by: who }, { main, secondary }) {
    payForAction(play, who, "action");
    const { grade } = rollMargin(play, main);
    const [params, source] = [{ skill: secondary.title }, ruleSourceOf("criticalMain")];
    if (!succeeds(grade)) return play.note(i18n("cdg.contests.notTried", params), { who, tone: "bad", source });
    if (grade === "critical") play.note(i18n("cdg.contests.freed", params), { who, source });
    rollMargin(play, secondaryAfter(play, grade, secondary));
  },
  odds(play, { main, secondary }) {
    const grades = gradeChances(play, main);
    const bothSucceed = chained(grades, (grade) => {
      if (!succeeds(grade)) return certain(false);
      return mapped(gradeChances(play, secondaryAfter(play, grade, secondary)), succeeds);
    });
    const { who, key } = secondary;
    return [
      gradeOdds(main, main.title, grades),
      { who, key, title: i18n("odds.both"), chance: bothSucceed.get(true) ?? 0 },
    ];
  },
});
