import { actorOf } from "../../models/roster";
import type { Choice, DialogField, PlannedNumber } from "../../rules/core/action";
import type { Intent } from "../../rules/core/intent";
import type { Id } from "../../rules/core/state";
import type { DisplayText } from "../../rules/core/text";

export const mayReadSheet = (who: Id) => game.user.isGM || !!actorOf(who)?.testUserPermission(game.user, "OBSERVER");

/** These are keyed by their target, but are Defence, which is public, or the attacker's own numbers. */
const AIMED = /^(difficulty|damage|shot)\d*$/;

export function maySeeNumber(figure: PlannedNumber & { by?: Id }, { by }: Intent): boolean {
  return mayReadSheet(figure.by ?? (AIMED.test(figure.key) && by ? by : figure.who));
}

const paramsOf = (word: DisplayText) => (typeof word === "object" && "key" in word && word.params) || {};

/** Somebody else's skills are listed by name alone, unless this user may read their sheet. */
export function choiceLabel(field: DialogField, { label }: Choice): DisplayText {
  const [{ who: owner }, { name, score }] = [paramsOf(field.label), paramsOf(label)];
  const secret = score !== undefined && typeof owner === "object" && "who" in owner && !mayReadSheet(owner.who);
  return secret && name ? name : label;
}
