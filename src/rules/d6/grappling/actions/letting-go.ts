import * as v from "valibot";
import { text } from "../../../core/intent";
import { impossible } from "../../../core/refusal";
import { defineAction, type D6Play, type D6State } from "../../game";
import { endHold } from "../holding";
import { holdBetween } from "../holds";
import { partnerField } from "../manoeuvre";
import { headingOf, namesOf, tell, type Pair } from "../words";

/** Free, and done at one click unless there are several holds to choose from. */
const freely = (manoeuvre: "release" | "ease") => ({
  ...headingOf(manoeuvre),
  schema: v.strictObject({ by: text, at: text }),
  form(state: D6State, { by }: Partial<Pair>) {
    const field = partnerField(state, manoeuvre, by);
    return [field.among.length > 1 && field];
  },
});

const ownHold = (play: D6Play, pair: Pair) =>
  holdBetween(play, play.get(pair.by).id, play.get(pair.at).id) ??
  impossible("d6.grappling.refused.noHold", namesOf(pair));

export const release = defineAction({
  ...freely("release"),
  plan: (play, pair) => ({ numbers: [], hold: ownHold(play, pair) }),
  run: (play, _pair, { hold }) => endHold(play, hold, "released"),
});

/** Crush: the holder stops crushing and strangling, and keeps the hold. */
export const ease = defineAction({
  ...freely("ease"),
  plan(play, pair) {
    const grips = ownHold(play, pair).grips.filter(({ kind }) => kind === "crush" || kind === "strangle");
    if (!grips.length) impossible("d6.grappling.refused.nothingToEase", namesOf(pair));
    return { numbers: [], grips };
  },
  run(play, pair, { grips }) {
    for (const { id } of grips) play.unmark(pair.by, id);
    tell(play, "eased", pair, { tone: "good" });
  },
});
