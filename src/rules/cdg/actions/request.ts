import * as v from "valibot";
import { requestFields, requestQuestion, requestTitle, skillChoices } from "../../core/group-roll";
import { characters, text } from "../../core/intent";
import { i18n } from "../../core/text";
import { CHARACTERISTICS } from "../character";
import { makeCheck, noteFumble, planCheck } from "../checks";
import { difficultyEntries, difficultyFields, difficultyTerms } from "../difficulty";
import { defineAction } from "../game";
import { contestOdds } from "../odds";
import { SKILLS } from "../skills";
import { isDown } from "../vitals";

const CHOICES = [
  ...CHARACTERISTICS.map((value) => ({ value, label: i18n(`cdg.characteristic.${value}`) })),
  ...skillChoices(SKILLS),
];

/** The GM asks a group for one check, on one card. It costs no action, and the fallen make none. */
export const request = defineAction({
  schema: v.strictObject({ who: characters, skill: text, ...difficultyEntries }),
  gmOnly: true,
  icon: "users",
  title: (_state, { skill }) => requestTitle(CHOICES, skill),
  form: ({ settings }) => [...requestFields(CHOICES), ...difficultyFields(settings)],
  plan(play, intent) {
    const terms = difficultyTerms(play.settings, intent);
    const standing = intent.who.filter((who) => !isDown(play.get(who)));
    return { numbers: [], checks: standing.map((who) => planCheck(play, { who, key: "check" }, intent.skill, terms)) };
  },
  run(play, _intent, { checks }) {
    play.each(checks, (check) => {
      play.ask(requestQuestion(check.who, check.title));
      if (makeCheck(play, check).grade === "fumble") noteFumble(play, check.who);
    });
  },
  odds: (play, { checks }, knows) => contestOdds(play, checks, knows),
});
