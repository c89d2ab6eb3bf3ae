import * as v from "valibot";
import { text } from "../../core/intent";
import { impossible } from "../../core/refusal";
import { i18n } from "../../core/text";
import { defineAction } from "../game";
import { ruleSourceOf } from "../settings";
import { payForAction, requireAbleToAct } from "../turns/acting";
import { addAccidentButton, ongoingChase, recordChase } from "./chase-state";
import { twoPartyTitle } from "./fields";

/** Chases: the text gives the ram no roll. It ends the chase, and the harm is the GM's to say. */
export const ram = defineAction({
  schema: v.strictObject({ by: text, at: text, follows: v.optional(text) }),
  icon: "car-burst",
  title: twoPartyTitle("ram"),
  plan(play, { by, at, follows }) {
    const parties = { by: { who: by }, at: { who: play.get(at).id } };
    const ongoing = ongoingChase(play.get(by), at) ?? impossible("cdg.contests.refused.noChase", parties);
    if (follows && follows !== ongoing.id) impossible("cdg.contests.refused.roundPlayed");
    if (ongoing.distance !== "contact") play.forbid("cdg.contests.refused.tooFar", parties);
    requireAbleToAct(play, by, "free");
    return { numbers: [], ongoing, parties };
  },
  run(play, { by, at }, { ongoing, parties }) {
    payForAction(play, by, "free");
    recordChase(play, by, { ...ongoing, over: true }, ongoing);
    play.note(i18n("cdg.contests.rammed", parties), { who: at, tone: "bad", source: ruleSourceOf("ram") });
    addAccidentButton(play, at, by);
  },
});
