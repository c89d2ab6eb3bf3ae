import type { Id } from "../core/state";
import type { Unit } from "../core/sum";
import { formatCode, i18n, type DisplayText } from "../core/text";

/** An amount with its sign, as a modifier is written. */
export function signed(value: number, unit: Unit = "number"): DisplayText {
  const size = unit === "code" ? formatCode(value) : String(value).replace("-", "−");
  return { text: /^[+−]/.test(size) ? size : `+${size}` };
}

/** A half-filled intent names one character as such, and several as a list. */
export const idsIn = (named: Id | readonly Id[] | undefined): Id[] => [named ?? []].flat();

/** A title, with its targets once they are known. */
export function aimedAt(action: DisplayText, at: Id | readonly Id[] | undefined): DisplayText {
  const list = idsIn(at).map((who) => ({ who }));
  return list.length ? i18n("d6.action.at", { action, at: { list } }) : action;
}
