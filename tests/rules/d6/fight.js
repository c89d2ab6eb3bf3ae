import { Draft } from "../../../src/rules/engine/draft";
import { defaultsOf } from "../../../src/rules/state/settings";
import { resolve } from "../../../src/rules/engine/resolve";
import { stateOf } from "../../../src/rules/state/state";
import { d6 } from "../../../src/rules/d6";
import { d6Adapter } from "../../../src/formats/replay/d6";

/** `{"Ana.attack": 12, "Bo.reflex": "take"}`: a number is a roll, and a string a choice. */
function answersOf(given) {
  return Object.entries(given).map(([address, value]) => {
    const [who, ...rest] = address.split(".");
    const answer = typeof value === "string" ? { type: "choice", option: value } : { type: "roll", shown: value };
    return { who, key: rest.join("."), ...answer };
  });
}

/** The rules with no fallbacks, so that a test sees what is asked and of whom. */
export function fight(cast, members = Object.keys(cast)) {
  const characters = Object.entries(cast).map(([name, fields]) => d6Adapter.character(name, fields));
  const combat = { id: "combat", members, round: null };
  let state = stateOf({ settings: defaultsOf(d6.settingDefinitions), time: 0, combat, characters });
  let played = 0;
  return {
    play(intent, given = {}, overrides = []) {
      const result = resolve(d6, state, { id: `x${++played}`, intent, answers: [...answersOf(given), ...overrides] });
      if (result.needs?.length === 0) state = new Draft(state, result.changes);
      return result;
    },
    setMembers(...members) {
      state = new Draft(state);
      state.combat = { ...state.combat, members };
    },
    facts: () => d6Adapter.facts(state, []),
    buttons: (who) => d6.buttons(state, state.find(who)),
    statuses: (who) => d6.conditions.statusesOf(state, state.find(who)).map(({ id }) => id),
  };
}

export const asked = ({ needs }) =>
  needs.map(({ who, key, by, options }) => `${who}.${key}: ${options?.map(({ id }) => id).join("/") ?? `${by} rolls`}`);

export const refusalOf = ({ refusal }) => refusal?.reason.key;
