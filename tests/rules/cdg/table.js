import { readCharacter } from "../../../src/formats/replay/cdg/cast";
import { DEFAULTS } from "../../../src/rules/cdg/settings";
import { cdg } from "../../../src/rules/cdg/index";
import { Draft } from "../../../src/rules/engine/draft";
import { resolve } from "../../../src/rules/engine/resolve";
import { stateOf } from "../../../src/rules/state/state";

/** A cast as a replay file writes it, in a combat that has not begun. */
export function stateWith(cast, members = Object.keys(cast)) {
  const characters = Object.entries(cast).map(([name, fields]) => readCharacter(name, fields));
  return stateOf({ settings: DEFAULTS, time: 0, combat: { id: "combat", members, round: null }, characters });
}

export const roll = (who, key, shown) => ({ type: "roll", who, key, shown });
export const ready = (who) => ({ type: "choice", who, key: "morale", option: "roll" });

let exchanges = 0;

/** A resolution, with the state that it leaves. */
export function play(state, intent, answers = []) {
  const resolution = resolve(cdg, state, { id: `exchange${++exchanges}`, intent, answers });
  return { ...resolution, state: new Draft(state, resolution.changes) };
}
