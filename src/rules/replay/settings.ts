import { readFigure, requireOrder } from "../core/edits";
import { defaultsOf, isEditable } from "../core/figures";
import { malformed } from "../core/refusal";
import type { Ruleset } from "../core/ruleset";
import type { Settings } from "../core/state";
import { quote, type Fields } from "./data";

/** The defaults, with a case's own settings over them. */
export function readSettings(ruleset: Ruleset, given: Fields): Settings {
  const { figures } = ruleset;
  const own = Object.entries(given).map(([name, written]) => {
    const figure = Object.hasOwn(figures, name) ? figures[name] : undefined;
    if (!isEditable(figure)) malformed("replay.unknownSetting", { name: quote(name) });
    return [name, readFigure(figure, quote(name), written)] as const;
  });
  const settings = { ...defaultsOf(figures), ...Object.fromEntries(own) };
  requireOrder(ruleset, settings);
  return settings;
}
