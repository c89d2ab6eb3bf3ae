import { i18n, type I18nText } from "../../../rules/state/text";
import { withClock } from "../../../rules/state/time";
import type { ReplayAdapter } from "../adapter";
import type { FightSetup } from "../playback/host";
import { readCastEntry } from "./cast";
import type { ReplayCase } from "./read";
import { readSettings } from "./settings";
import { quote } from "./values";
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
