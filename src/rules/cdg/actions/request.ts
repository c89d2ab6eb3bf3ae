import * as v from "valibot";
import { requestFields, requestQuestion, requestTitle, skillChoices } from "../../core/group-roll";
import { characters, text } from "../../core/intent";
import { i18n } from "../../core/text";
import { CHARACTERISTICS } from "../character";
import { SKILLS } from "../character/skills";
import { isDown } from "../character/vitals";
import { applyFumble, planCheck, rollCheck } from "../checks";
import { difficultyFields, difficultySchemaFields, difficultyTerms } from "../checks/difficulty";
import { defineAction } from "../game";
import { checkOdds } from "../odds";

const CHOICES = [
  ...CHARACTERISTICS.map((value) => ({ value, label: i18n(`cdg.characteristic.${value}`) })),
  ...skillChoices(SKILLS),
];

/** The GM asks a group for one check, on one card. It costs no action, and the dead and KO make none. */
export const request = defineAction({
  schema: v.strictObject({ who: characters, skill: text, ...difficultySchemaFields }),
  gmOnly: true,
  listsEach: true,
  icon: "users",
  title: (_state, { skill }) => requestTitle(CHOICES, skill),
  form: ({ settings }) => [...requestFields(CHOICES), ...difficultyFields(settings)],
  plan(play, intent) {
    const terms = difficultyTerms(play, intent);
    const conscious = intent.who.filter((who) => !isDown(play.get(who)));
    return { numbers: [], checks: conscious.map((who) => planCheck(play, { who, key: "check" }, intent.skill, terms)) };
  },
  run(play, _intent, { checks }) {
    play.each(checks, (check) => {
      play.ask(requestQuestion(check.who, check.title));
      if (rollCheck(play, check).grade === "fumble") applyFumble(play, check.who);
    });
  },
  // A group's checks are no contest, and a row for each would fill the dialog.
  odds: (play, { checks: [check, another] }, knows) =>
    check && !another && knows(check.who) ? [checkOdds(play, check)] : [],
});
