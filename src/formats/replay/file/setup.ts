import { malformed } from "../../../rules/engine/refusal";
import type { Ruleset } from "../../../rules/engine/ruleset";
import { readSetting, requireAscending } from "../../../rules/state/setting-input";
import { defaultsOf, isEditable } from "../../../rules/state/settings";
import type { Settings } from "../../../rules/state/state";
import { i18n, type I18nText } from "../../../rules/state/text";
import { withClock } from "../../../rules/state/time";
import type { ReplayAdapter } from "../adapter";
import type { FightSetup } from "../playback/host";
import { readCastEntry } from "./cast";
import type { ReplayCase } from "./read";
import { type Fields, quote } from "./values";
import { readInitialWorld } from "./world";

/** The world as a case starts. `enter` is told each part as it is read, so that a refusal can say where it was. */
export function readSetup(
  adapter: ReplayAdapter,
  replayCase: ReplayCase,
  enter: (place: I18nText) => void,
): FightSetup {
  enter(i18n("replay.in.settings"));
  const settings = readSettings(adapter.ruleset, replayCase.settings);
  const characters = Object.entries(replayCase.cast).map(([name, fields]) => {
    enter(i18n("replay.in.cast", { name: quote(name) }));
    return readCastEntry(adapter, name, fields ?? {});
  });
  enter(i18n("replay.in.scene"));
  const scene = readInitialWorld(replayCase.scene, new Set(Object.keys(replayCase.cast)));
  const timed = characters.map((each) => ({
    ...each,
    marks: each.marks.map((mark) => withClock(mark, scene.time ?? 0)),
  }));
  return { ruleset: adapter.ruleset.id, settings, characters: timed, ...scene };
}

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
