import * as v from "valibot";
import type { Choice, DialogField } from "../../engine/action";
import { flag, text } from "../../engine/intent";
import { i18n } from "../../state/text";
import { refuseSelfTarget } from "../attacks/targets";
import type { D6Character } from "../character";
import { abilityChoices, abilityOf } from "../character/skills";
import { defineAction } from "../define";
import { cojonesField, titleWithTargets } from "../fields";
import { requireCanAct } from "../turns/acting";
import { opposedOdds, planOpposition, rollAgainstEachOther } from "./opposed";
import { planRoll } from "./pool";

function skillField(name: "skill" | "against", character: D6Character | undefined): DialogField | undefined {
  if (!character) return undefined;
  // The other side's dice are not for the actor to read.
  const withoutDice = (choice: Choice) => ({
    ...choice,
    label: abilityOf(character, String(choice.value))?.name ?? choice.label,
  });
  const choices = name === "skill" ? abilityChoices(character) : abilityChoices(character).map(withoutDice);
  return { type: "select", name, label: i18n(`d6.contest.${name}`), choices, sorted: true };
}

/** Rolling: any two skills can be opposed, and a tie goes to the side that resists. It costs no slot. */
export const contest = defineAction({
  schema: v.strictObject({ by: text, at: text, skill: text, against: text, cojones: flag }),
  rolls: true,
  icon: "scale-unbalanced",
  title: (_state, { at }) => titleWithTargets(i18n("d6.contest.title"), at),
  form: (state, { by = "", at = "" }) => [
    skillField("skill", state.find(by)),
    { type: "character", name: "at", label: i18n("d6.contest.rival") },
    skillField("against", state.find(at)),
    cojonesField(state, by),
  ],
  plan(play, { by: who, at, skill, against, cojones }) {
    refuseSelfTarget(play, who, [at]);
    requireCanAct(play, who);
    const roll = planRoll(play, { who, key: "check", skill, cojones });
    const resistance = planOpposition(play, at, against);
    return { numbers: resistance ? [roll, resistance.usual] : [roll], roll, resistance };
  },
  run: (play, intent, plan) => void rollAgainstEachOther(play, intent, plan),
  odds: (play, plan, knows) => opposedOdds(play, plan, knows),
});
