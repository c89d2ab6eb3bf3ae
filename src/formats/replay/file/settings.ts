import { malformed } from "../../../rules/engine/refusal";
import type { Ruleset } from "../../../rules/engine/ruleset";
import { readSetting, requireAscending } from "../../../rules/state/setting-input";
import { defaultsOf, isEditable } from "../../../rules/state/settings";
import type { Settings } from "../../../rules/state/state";
import { quote, type Fields } from "./values";

/** The defaults, with a case's own settings over them. */
export function readSettings(ruleset: Ruleset, given: Fields): Settings {
  const { settingDefinitions: definitions } = ruleset;
  const own = Object.entries(given).map(([name, written]) => {
    const setting = Object.hasOwn(definitions, name) ? definitions[name] : undefined;
    if (!isEditable(setting)) malformed("replay.unknownSetting", { name: quote(name) });
    return [name, readSetting(setting, quote(name), written)] as const;
  });
  const settings = { ...defaultsOf(definitions), ...Object.fromEntries(own) };
  requireAscending(ruleset, settings);
  return settings;
}
