import { actorOf } from "../../models/world/roster";
import type { Choice, DialogField } from "../../rules/engine/action";
import type { Id } from "../../rules/state/state";
import type { DisplayText } from "../../rules/state/text";

export const mayReadSheet = (who: Id) => game.user.isGM || !!actorOf(who)?.testUserPermission(game.user, "OBSERVER");

const paramsOf = (text: DisplayText) => (typeof text === "object" && "key" in text && text.params) || {};

/** Somebody else's skills are listed by name alone, unless this user may read their sheet. */
export function choiceLabel(field: DialogField, { label }: Choice): DisplayText {
  const [{ who: owner }, { name, score }] = [paramsOf(field.label), paramsOf(label)];
  const secret = score !== undefined && typeof owner === "object" && "who" in owner && !mayReadSheet(owner.who);
  return secret && name ? name : label;
}
