import { say } from "../../core/words";
import { term } from "../figures";
import type { AttackRule } from "./rule";

/** Visibility: poor light or a moving target adds nothing, or something within the limits. */
export const visibility: AttackRule = {
  fields({ settings: { leastVisibility: least, mostVisibility: most } }) {
    const [label, hint] = [say("d6.term.visibility"), say("d6.hint.visibility", { least, most })];
    return [{ type: "number", name: "visibility", label, hint, min: 0, max: most, placeholder: 0 }];
  },
  modifiers(play, { visibility: value }) {
    if (!value) return {};
    const { leastVisibility: least, mostVisibility: most } = play.settings;
    if (value < least || value > most) play.forbid("d6.refused.visibility", { value, least, most });
    return { difficulty: [term(play.settings, "visibility", value)] };
  },
};
