import type { Id } from "../core/state";
import type { Unit } from "../core/sum";
import { formatCode, i18n, type DisplayText } from "../core/text";

/** An amount with its sign, as a modifier is written. */
export function formatSigned(value: number, unit: Unit = "number"): DisplayText {
  const size = unit === "code" ? formatCode(value) : String(value).replace("-", "−");
  return { text: /^[+−]/.test(size) ? size : `+${size}` };
}

/** The characters in a field of a half-filled intent, which may hold none, one or a list. */
export const toIdList = (named: Id | readonly Id[] | undefined): Id[] => [named ?? []].flat();

/** A title, with its targets once they are known. */
export function titleWithTargets(action: DisplayText, at: Id | readonly Id[] | undefined): DisplayText {
  const list = toIdList(at).map((who) => ({ who }));
  return list.length ? i18n("d6.action.at", { action, at: { list } }) : action;
}
