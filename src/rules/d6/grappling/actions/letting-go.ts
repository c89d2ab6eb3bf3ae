import * as v from "valibot";
import { text } from "../../../engine/intent";
import { impossible } from "../../../engine/refusal";
import { defineAction, type D6Play, type D6State } from "../../define";
import { endHold } from "../hold-changes";
import { holdBetween } from "../holds";
import { holdTargetField } from "../manoeuvre";
import { iconAndTitle, noteOutcome, pairParams, type Pair } from "../text";

/** What releasing and easing share: no slot, and one click unless there are several holds to choose from. */
const freeManoeuvre = (manoeuvre: "release" | "ease") => ({
  ...iconAndTitle(manoeuvre),
  schema: v.strictObject({ by: text, at: text }),
  form(state: D6State, { by }: Partial<Pair>) {
    const field = holdTargetField(state, manoeuvre, by);
    return [field.among.length > 1 && field];
  },
});

const requireOwnHold = (play: D6Play, pair: Pair) =>
  holdBetween(play, play.get(pair.by).id, play.get(pair.at).id) ??
  impossible("d6.grappling.refused.noHold", pairParams(pair));

/** The holder lets go. */
export const release = defineAction({
  ...freeManoeuvre("release"),
  plan: (play, pair) => ({ numbers: [], hold: requireOwnHold(play, pair) }),
  run: (play, _pair, { hold }) => endHold(play, hold, "released"),
});

/** Crush: the holder stops crushing and strangling, and keeps the hold. */
export const ease = defineAction({
  ...freeManoeuvre("ease"),
  plan(play, pair) {
    const grips = requireOwnHold(play, pair).grips.filter(({ kind }) => kind === "crush" || kind === "strangle");
    if (!grips.length) impossible("d6.grappling.refused.nothingToEase", pairParams(pair));
    return { numbers: [], grips };
  },
  run(play, pair, { grips }) {
    for (const { id } of grips) play.unmark(pair.by, id);
    noteOutcome(play, "eased", pair, { tone: "good" });
  },
});
