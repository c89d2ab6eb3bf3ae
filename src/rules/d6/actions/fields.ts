import type { Field } from "../../core/action";
import type { Id } from "../../core/state";
import { say } from "../../core/words";
import type { D6State } from "../game";

/** Only for a character who has a point to spend. */
export function cojonesField(state: D6State, by: Id | undefined): Field | undefined {
  const left = by === undefined ? 0 : (state.find(by)?.cojones ?? 0);
  if (left < 1) return undefined;
  return { type: "toggle", name: "cojones", label: say("d6.term.cojones"), hint: say("d6.hint.cojones", { left }) };
}

export const partialField = ({ settings }: D6State): Field => ({
  type: "toggle",
  name: "partial",
  label: say("d6.term.partialDefence"),
  hint: say("d6.hint.partial", { dice: { code: settings.partial } }),
});
