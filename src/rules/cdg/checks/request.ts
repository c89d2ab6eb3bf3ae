import * as v from "valibot";
import {
  ownSkillChoices,
  requestFields,
  requestQuestion,
  requestTitle,
  skillChoices,
  skillWithId,
} from "../../shared/group-roll";
import { characters, text } from "../../engine/intent";
import { nameOfItem } from "../../state/items";
import { namesakeOf } from "../../state/skills";
import type { Id, Item } from "../../state/state";
import { i18n } from "../../state/text";
import { type CdgCharacter, CHARACTERISTICS, type Skill } from "../character";
import { type Ability, SKILLS, STANDARD, startingScore } from "../character/skills";
import { isDown } from "../character/vitals";
import { applyFumble, planCheck, rollCheck } from ".";
import { difficultyFields, difficultySchemaFields, difficultyTerms } from "./difficulty";
import { type CdgState, defineAction } from "../define";
import { checkOdds } from "../odds";

const isOwnSkill = (item: Item) => item.type === "cdgSkill" && !STANDARD.keyOf(item as Skill);

const choicesFor = (state: CdgState, group: readonly Id[] | undefined) => [
  ...CHARACTERISTICS.map((value) => ({ value, label: i18n(`cdg.characteristic.${value}`) })),
  ...skillChoices(SKILLS),
  ...ownSkillChoices(state, group, isOwnSkill),
];

/** What somebody checks when asked for another's own skill: theirs of that name, or else its starting score. */
const standInFor = (character: CdgCharacter, model: Skill): string | Ability =>
  model.key ||
  (namesakeOf(character, model)?.id ?? {
    id: model.id,
    name: nameOfItem(model),
    score: startingScore(character, model.kind),
  });

/** The GM asks a group for one check, on one card. It costs no action, and the dead and KO make none. */
export const request = defineAction({
  schema: v.strictObject({ who: characters, skill: text, ...difficultySchemaFields }),
  gmOnly: true,
  listsEach: true,
  icon: "users",
  title: (state, { who, skill }) => requestTitle(choicesFor(state, who), skill),
  form: (state, { who }) => [...requestFields(choicesFor(state, who)), ...difficultyFields(state.settings)],
  plan(play, intent) {
    const terms = difficultyTerms(play, intent);
    const conscious = intent.who.filter((who) => !isDown(play.get(who)));
    const model = skillWithId(play, intent.who, intent.skill);
    const skillOf = (who: Id) => (model?.type === "cdgSkill" ? standInFor(play.get(who), model) : intent.skill);
    return { numbers: [], checks: conscious.map((who) => planCheck(play, { who, key: "check" }, skillOf(who), terms)) };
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
