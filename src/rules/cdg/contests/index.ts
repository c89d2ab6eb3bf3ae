import type { IntentLiteral } from "../../engine/intent";
import type { ActionButton } from "../../engine/ruleset";
import { i18n } from "../../state/text";
import type { CdgCharacter } from "../character";
import { isDown } from "../character/vitals";
import { cdgIntent, type CdgState } from "../define";
import { hasEffect } from "../morale/effects";
import { brawl } from "./brawl";
import { chase, CHASES } from "./chase";
import { command } from "./command";
import { contest } from "./contest";
import { ram } from "./ram";
import { simultaneous } from "./simultaneous";

export const CONTEST_ACTIONS = { simultaneous, contest, brawl, command, chase, ram };

type ContestIntent = Extract<IntentLiteral<"cdg">, { do: keyof typeof CONTEST_ACTIONS }>;

const contestButton = (intent: ContestIntent): ActionButton => ({
  intent: cdgIntent(intent),
  label: i18n(`cdg.action.${intent.do}`),
  hint: i18n(`cdg.contests.hint.${intent.do}`),
  icon: CONTEST_ACTIONS[intent.do].icon,
  group: "contests",
});

export function contestButtons(state: CdgState, character: CdgCharacter): ActionButton[] {
  if (isDown(character) || hasEffect(state, character, "shaken")) return [];
  const starts = ["simultaneous", "contest", "brawl", "command", "chase"] as const;
  return [
    ...starts.map((name) => contestButton({ do: name, by: character.id })),
    ...CHASES.buttons(state, character, "contests"),
  ];
}

export const gmContestButtons = (): ActionButton[] => [contestButton({ do: "contest" })];
