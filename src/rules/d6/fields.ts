import type { DialogField } from "../engine/action";
import type { Id } from "../state/state";
import { type DisplayText, i18n } from "../state/text";
import type { D6State } from "./define";
import { DIFFICULTIES } from "./settings/campaign";

/** The dialog's Cojones switch, for a character who has a point of it to spend. */
export function cojonesField(state: D6State, by: Id | undefined): DialogField | undefined {
  const left = by === undefined ? 0 : (state.find(by)?.cojones ?? 0);
  if (left < 1) return undefined;
  return { type: "toggle", name: "cojones", label: i18n("d6.term.cojones"), hint: i18n("d6.hint.cojones", { left }) };
}

/** The dialog's switch that adds a partial defence to an action. */
export const partialField = ({ settings }: D6State): DialogField => ({
  type: "toggle",
  name: "partial",
  label: i18n("d6.term.partialDefence"),
  hint: i18n("d6.hint.partial", { dice: { code: settings.partial } }),
});

/** The dialog's difficulty, with a button for each named one. */
export const difficultyField = ({ settings }: D6State): DialogField => ({
  type: "number",
  name: "difficulty",
  label: i18n("d6.term.difficulty"),
  hint: i18n("d6.hint.difficulty"),
  min: 1,
  presets: DIFFICULTIES.map((name) => ({ value: settings[name], label: i18n(`d6.term.${name}`) })),
});

/** The characters in a field of a half-filled intent, which may hold none, one or a list. */
export const toIdList = (named: Id | readonly Id[] | undefined): Id[] => [named ?? []].flat();

/** A title, with its targets once they are known. */
export function titleWithTargets(action: DisplayText, at: Id | readonly Id[] | undefined): DisplayText {
  const list = toIdList(at).map((who) => ({ who }));
  return list.length ? i18n("d6.action.at", { action, at: { list } }) : action;
}
