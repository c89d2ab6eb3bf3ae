import type { IntentLiteral } from "../../core/intent";
import type { ActionButton } from "../../core/ruleset";
import { marksOf } from "../../core/state";
import { i18n } from "../../core/text";
import type { CdgCharacter } from "../character";
import { isUnder } from "../effects";
import { cdgIntent, type CdgState } from "../game";
import { isDown } from "../vitals";
import { brawl } from "./brawl";
import { chase } from "./chase";
import { contest } from "./contest";
import { command } from "./dispute";
import { chaseOf, distanceName } from "./pursuit";
import { ram } from "./ram";
import { simultaneous } from "./simultaneous";

export { placeInOrder } from "./order";

export const CONTEST_ACTIONS = { simultaneous, contest, brawl, command, chase, ram };

type ContestIntent = Extract<IntentLiteral<"cdg">, { do: keyof typeof CONTEST_ACTIONS }>;

const offerOf = (intent: ContestIntent): ActionButton => ({
  intent: cdgIntent(intent),
  label: i18n(`cdg.action.${intent.do}`),
  hint: i18n(`cdg.contests.hint.${intent.do}`),
  icon: CONTEST_ACTIONS[intent.do].icon,
  group: "contests",
});

function pursuitOffers(state: CdgState, pursuer: CdgCharacter): ActionButton[] {
  const going = marksOf(pursuer, "chase").filter((mark) => mark === chaseOf(pursuer, mark.at) && state.find(mark.at));
  return going.flatMap(({ id: follows, at, distance }) => {
    const by = pursuer.id;
    const params = { at: { who: at }, distance: distanceName(distance) };
    const next = { ...offerOf({ do: "chase", by, at, follows }), label: i18n("cdg.contests.keepChasing", params) };
    if (distance !== "contact") return [next];
    return [next, { ...offerOf({ do: "ram", by, at, follows }), label: i18n("cdg.contests.ramAt", params) }];
  });
}

export function contestOffers(state: CdgState, character: CdgCharacter): ActionButton[] {
  if (isDown(character) || isUnder(state, character, "shaken")) return [];
  const starts = ["simultaneous", "contest", "brawl", "command", "chase"] as const;
  return [...starts.map((name) => offerOf({ do: name, by: character.id })), ...pursuitOffers(state, character)];
}

export const contestTools = (): ActionButton[] => [offerOf({ do: "contest" })];
