import type { Play } from "../../engine/play";
import type { Ruleset } from "../../engine/ruleset";
import { i18n, type I18nText } from "../../state/text";
import { baseKey } from "./collect";

/** A warning for each of an intent's modifiers whose target no action has. One that only this action lacks gets none. */
export function unknownTargetWarnings(ruleset: Ruleset, play: Play): I18nText[] {
  const { modifiers, by = "" } = play.intent;
  if (!modifiers) return [];
  const targets = ruleset.modifiers.targets(play.find(by)).filter(({ id }) => id !== "defence");
  const known = new Set([...targets.map(({ id }) => id), ...ruleset.modifiers.rollKeys]);
  return modifiers
    .filter(({ to }) => !known.has(to) && !known.has(baseKey(to)) && !play.modified.has(to))
    .map(({ to, label }) => i18n("modifiers.unknownTarget", { label: { text: label }, to: { text: to } }));
}
