import { mergeAnswers } from "../../src/rules/core/answers";
import { defaultsOf } from "../../src/rules/core/settings";
import { stateOf } from "../../src/rules/core/state";
import { MemoryLog } from "../../src/formats/replay/playback/memory-log";

/** A log whose whole cast is in a combat that has not begun. */
export function logFor({ ruleset, character }, cast) {
  const characters = Object.entries(cast).map(([name, fields]) => character(name, fields));
  const combat = { id: "combat", members: Object.keys(cast), round: null };
  return new MemoryLog(
    ruleset,
    stateOf({ settings: defaultsOf(ruleset.settingDefinitions), time: 0, combat, characters }),
  );
}

/** Takes an exchange as far as `supply` has answers for its needs. Gives the last pass, not yet applied. */
export function passWith(log, id, intent, supply, given = log.exchanges.get(id)?.answers ?? []) {
  for (let answers = given; ;) {
    const pass = log.resolve(id, intent, answers);
    const fresh = (pass.needs ?? []).flatMap((need) => supply(need) ?? []);
    if (!fresh.length) return pass;
    answers = mergeAnswers(answers, pass.answers, fresh);
  }
}
