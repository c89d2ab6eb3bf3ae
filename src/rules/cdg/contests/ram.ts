import * as v from "valibot";
import { text } from "../../core/intent";
import { impossible } from "../../core/refusal";
import { i18n } from "../../core/text";
import { act, requireAble } from "../acting";
import { defineAction } from "../game";
import { sourceOf } from "../settings";
import { duelTitle } from "./fields";
import { chaseOf, offerAccident, recordChase } from "./pursuit";

/** Chases: the text gives the ram no roll. It ends the chase, and the harm is the GM's to say. */
export const ram = defineAction({
  schema: v.strictObject({ by: text, at: text, follows: v.optional(text) }),
  icon: "car-burst",
  title: duelTitle("ram"),
  plan(play, { by, at, follows }) {
    const parties = { by: { who: by }, at: { who: play.get(at).id } };
    const going = chaseOf(play.get(by), at) ?? impossible("cdg.contests.refused.noChase", parties);
    if (follows && follows !== going.id) impossible("cdg.contests.refused.roundPlayed");
    if (going.distance !== "contact") play.forbid("cdg.contests.refused.tooFar", parties);
    requireAble(play, by, "free");
    return { numbers: [], going, parties };
  },
  run(play, { by, at }, { going, parties }) {
    act(play, by, "free");
    recordChase(play, by, { ...going, over: true }, going);
    play.note(i18n("cdg.contests.rammed", parties), { who: at, tone: "bad", source: sourceOf("ram") });
    offerAccident(play, at, by);
  },
});
