import * as v from "valibot";
import type { Field } from "../../core/action";
import { flag, text } from "../../core/intent";
import { roundOf } from "../../core/order";
import { say } from "../../core/words";
import { act, requireAble } from "../acting";
import type { CdgCharacter } from "../character";
import { makeCheck, modifierFigure, noteFumble, planCheck, scoreFigure } from "../checks";
import { difficultyEntries, difficultyFields, difficultyTerms } from "../difficulty";
import { defineAction } from "../game";
import { abilitiesOf, findAbility } from "../skills";

function skillField(character: CdgCharacter, reference = ""): Field {
  const chosen = findAbility(character, reference)?.id;
  const choices = abilitiesOf(character).map(({ id, name, score }) => ({
    // The intent may name its skill by key, and the control must find that value among its choices.
    value: id === chosen ? reference : id,
    label: say("cdg.check.ability", { name, score }),
  }));
  return { type: "select", name: "skill", label: say("cdg.field.skill"), choices };
}

/** Combat: a plain check is free, unless the player spends the round's action on it. */
export const check = defineAction({
  schema: v.strictObject({ by: text, skill: text, ...difficultyEntries, spend: flag }),
  icon: "dice",
  title(state, { by = "", skill = "" }) {
    const character = state.find(by);
    const ability = character && findAbility(character, skill);
    return ability ? say("cdg.action.checkOf", { skill: ability.name }) : say("cdg.action.check");
  },
  form(state, { by = "", skill }) {
    const character = state.find(by);
    return [
      character && skillField(character, skill),
      ...difficultyFields(state.settings),
      !!roundOf(state, by) && { type: "toggle", name: "spend", label: say("cdg.field.spend") },
    ];
  },
  plan(play, intent) {
    const { by: who, skill, spend } = intent;
    const planned = planCheck(play, { who, key: "check" }, skill, difficultyTerms(play.settings, intent));
    requireAble(play, who, spend ? "action" : "free");
    return { figures: [scoreFigure(planned), modifierFigure(planned)], planned };
  },
  run(play, { by, spend }, { planned }) {
    act(play, by, spend ? "action" : "free");
    if (makeCheck(play, planned).grade === "fumble") noteFumble(play, by);
  },
});
