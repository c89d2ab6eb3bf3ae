import type { ActionButton } from "../../core/ruleset";
import { marksOf } from "../../core/state";
import { i18n } from "../../core/text";
import type { CdgCharacter } from "../character";
import { isUnder } from "../effects";
import type { CdgState } from "../game";
import { isDown } from "../vitals";
import { brawl } from "./brawl";
import { chase } from "./chase";
import { contest } from "./contest";
import { command } from "./dispute";
import { chaseOf, distanceName } from "./pursuit";
import { ram } from "./ram";
import { simultaneous } from "./simultaneous";

export { contestFacts } from "../../../formats/replay/cdg/contest-facts";
export { placeInOrder } from "./order";

export const CONTEST_ACTIONS = { simultaneous, contest, brawl, command, chase, ram };

const offerOf = (name: keyof typeof CONTEST_ACTIONS, fields: object = {}): ActionButton => ({
  intent: { do: name, ...fields },
  label: i18n(`cdg.action.${name}`),
  hint: i18n(`cdg.contests.hint.${name}`),
  icon: CONTEST_ACTIONS[name].icon,
  group: "contests",
});

function pursuitOffers(state: CdgState, pursuer: CdgCharacter): ActionButton[] {
  const going = marksOf(pursuer, "chase").filter((mark) => mark === chaseOf(pursuer, mark.at) && state.find(mark.at));
  return going.flatMap(({ id: follows, at, distance }) => {
    const [fields, params] = [
      { by: pursuer.id, at, follows },
      { at: { who: at }, distance: distanceName(distance) },
    ];
    const next = { ...offerOf("chase", fields), label: i18n("cdg.contests.keepChasing", params) };
    if (distance !== "contact") return [next];
    return [next, { ...offerOf("ram", fields), label: i18n("cdg.contests.ramAt", params) }];
  });
}

export function contestOffers(state: CdgState, character: CdgCharacter): ActionButton[] {
  if (isDown(character) || isUnder(state, character, "shaken")) return [];
  const starts = ["simultaneous", "contest", "brawl", "command", "chase"] as const;
  return [...starts.map((name) => offerOf(name, { by: character.id })), ...pursuitOffers(state, character)];
}

export const contestTools = (): ActionButton[] => [offerOf("contest")];
