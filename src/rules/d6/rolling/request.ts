import * as v from "valibot";
import {
  ownSkillChoices,
  requestFields,
  requestQuestion,
  requestTitle,
  ROLL_OPTION,
  skillChoices,
  skillWithId,
} from "../../shared/group-roll";
import { characters, integer, text } from "../../engine/intent";
import { malformed } from "../../engine/refusal";
import { namesakeOf } from "../../state/skills";
import type { Id, Item } from "../../state/state";
import { i18n } from "../../state/text";
import { ATTRIBUTES, type D6Character, type Skill } from "../character";
import { difficultyField } from "../fields";
import { type D6State, defineAction } from "../define";
import { planSetDifficulty, resolveTest } from "./difficulty";
import { spareOf } from "./points";
import { planRoll } from "./pool";
import { makeRoll } from "./roll";
import { abilityOf, SKILLS, STANDARD } from "../character/skills";

const isOwnSkill = (item: Item) => item.type === "d6Skill" && !STANDARD.keyOf(item as Skill);

const choicesFor = (state: D6State, group: readonly Id[] | undefined) => [
  ...ATTRIBUTES.map((value) => ({ value, label: i18n(`d6.attribute.${value}`) })),
  ...skillChoices(SKILLS),
  ...ownSkillChoices(state, group, isOwnSkill),
];

/** What somebody rolls when asked for another's own skill: theirs of that name, or else what it is an advance on. */
function standInFor(character: D6Character, model: Skill): string {
  const parent = abilityOf(character, model.of) && model.of;
  return model.key || (namesakeOf(character, model)?.id ?? (parent || model.attribute));
}

const WITH_COJONES = { id: "cojones", label: i18n("d6.option.rollWithCojones"), icon: "fire" };

/** The GM asks a group for one roll, on one card. It costs no slot, and nobody can decline it. */
export const request = defineAction({
  schema: v.strictObject({ who: characters, skill: text, difficulty: v.optional(integer()) }),
  gmOnly: true,
  listsEach: true,
  rolls: true,
  icon: "users",
  title: (state, { who, skill }) => requestTitle(choicesFor(state, who), skill),
  form: (state, { who }) => [...requestFields(choicesFor(state, who)), difficultyField(state)],
  plan(play, intent) {
    const model = skillWithId(play, intent.who, intent.skill);
    const asked = intent.who.map((who) => {
      const skill = model?.type === "d6Skill" ? standInFor(play.get(who), model) : intent.skill;
      const { name } =
        abilityOf(play.get(who), skill) ??
        malformed("refused.badField", { field: { text: "skill" }, value: { text: skill } });
      return { who, skill, name };
    });
    return { numbers: [], asked };
  },
  run(play, { difficulty }, { asked }) {
    play.each(asked, ({ who, skill, name }) => {
      const options = spareOf(play, who, "cojones") ? [ROLL_OPTION, WITH_COJONES] : [ROLL_OPTION];
      const cojones = play.ask(requestQuestion(who, name, options)) === WITH_COJONES.id;
      const roll = planRoll(play, { who, key: "check", skill, cojones, mandatory: true });
      if (difficulty === undefined) return makeRoll(play, roll);
      const against = planSetDifficulty(play, who, difficulty);
      return resolveTest(play, "check", makeRoll(play, roll, against.sum.value).total.value, against);
    });
  },
});
