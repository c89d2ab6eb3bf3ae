import * as v from "valibot";
import { text } from "../../engine/intent";
import { impossible } from "../../engine/refusal";
import { formatSigned, i18n } from "../../state/text";
import { abilityOf } from "../character/skills";
import { abilityChoices } from "../contests/fields";
import { defineAction } from "../define";
import { checkOdds } from "../odds";
import { COURSE_RULES } from "../own-conditions/rules";
import { ruleSourceOf } from "../settings";
import { payForAction, requireAbleToAct } from "../turns/acting";
import { applyFumble, planCheck, plannedModifier, plannedScore, rollCheck } from ".";
import { difficultyFields, difficultySchemaFields, difficultyTerms } from "./difficulty";
import { succeeds } from "./grades";

/** Cooperation: a helper's successful check makes somebody else's next check of a task easy. */
export const assist = defineAction({
  schema: v.strictObject({ by: text, for: text, skill: text, task: v.optional(text), ...difficultySchemaFields }),
  icon: "handshake-angle",
  title: (_state, { for: who }) => (who ? i18n("cdg.action.assistOf", { who: { who } }) : i18n("cdg.action.assist")),
  form(state, { by = "" }) {
    const tasks = [{ value: undefined, label: i18n("cdg.help.sameSkill") }, ...COURSE_RULES.abilities];
    return [
      { type: "character", name: "for", label: i18n("cdg.help.for") },
      {
        type: "select",
        name: "skill",
        label: i18n("cdg.field.skill"),
        choices: abilityChoices(state.find(by)),
        sorted: true,
      },
      { type: "select", name: "task", label: i18n("help.task"), choices: tasks, sorted: true },
      ...difficultyFields(state.settings),
    ];
  },
  plan(play, intent) {
    const { by: who, skill } = intent;
    if (play.get(intent.for).id === who) impossible("cdg.refused.ownTarget", { who: { who } });
    const check = planCheck(play, { who, key: "check" }, skill, difficultyTerms(play, intent));
    const task = abilityOf(play.get(intent.for), intent.task ?? check.skill ?? skill);
    requireAbleToAct(play, who, "action");
    return { numbers: [plannedScore(check), plannedModifier(check)], check, task };
  },
  run(play, { by, for: who }, { check, task }) {
    payForAction(play, by, "action");
    const { grade } = rollCheck(play, check);
    const helps = succeeds(grade);
    if (helps || play.secretDice) play.mark(who, { kind: "help", task: task.skill ?? task.id, helps });
    const params = { who: { who }, task: task.name, modifier: formatSigned(play.settings.help) };
    if (helps) play.note(i18n("cdg.note.help", params), { who, tone: "good", source: ruleSourceOf("help") });
    if (grade === "fumble") applyFumble(play, by);
  },
  odds: (play, { check }) => [checkOdds(play, check)],
});
