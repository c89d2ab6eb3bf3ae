import { isVehicle } from "../../shared/vehicles/vehicles";
import { impossible, malformed } from "../../engine/refusal";
import { setEntry } from "../../shared/turns/rounds";
import type { Status } from "../../engine/ruleset";
import { markOf, type Id } from "../../state/state";
import { i18n } from "../../state/text";
import { roundOf } from "../../shared/turns/turn-order";
import { defend } from "../defence/actions";
import type { D6Character } from "../character";
import { isSurprised } from "../defence/defence";
import { clearMarks, switchMark } from "../conditions/marking";
import { addScratch, addWound, isScratched, woundLevel } from "../wounds/wounds";
import type { D6Play, D6State } from "../define";
import { GRAPPLING_STATUSES } from "../grappling";
import { enterSurprised, rollForNewcomers } from "../turns/initiative";
import { WOUND_LEVELS, type Stance, type WoundLevel } from "../marks";
import { BATTLEFIELD_STATUSES } from "./battlefield";
import { COMBAT_OPTION_STATUSES } from "./combat-options";
import type { StatusDefinition } from "./definition";

/** A stance can be dropped freely, but takes its action and its roll to adopt. */
const stance = (id: Stance): StatusDefinition => ({
  id,
  tone: "good",
  playerMayToggle: true,
  isActive: (_state, character) => markOf(character, "stance")?.stance === id,
  label: (_state, character) => i18n(`d6.stance.${id}`, { total: markOf(character, "stance")?.total ?? 0 }),
  toggle(play, { id: by }, active) {
    if (!active) clearMarks(play, by, "stance");
    else if (id === "totalDefence") defend.run(play, { by }, defend.plan(play, { by }));
    else impossible("d6.refused.partialAlone");
  },
});

/** Setting a level replaces the character's wounds, and clearing it heals them. */
const woundStatus = (id: WoundLevel): StatusDefinition => ({
  id,
  tone: "bad",
  defeated: id === "dead",
  isActive: (_state, character) => woundLevel(character) === id,
  toggle(play, { id: who }, active) {
    clearMarks(play, who, "wound");
    clearMarks(play, who, "healed");
    if (active) addWound(play, who, id);
  },
});

/** Surprise marked outside a round waits for the next. Lifted within one, it lets the character in as a newcomer. */
function toggleSurprise(play: D6Play, character: D6Character, active: boolean): void {
  const { id } = character;
  if (!roundOf(play, id) || markOf(character, "unaware")) switchMark(play, id, "unaware", active);
  else if (active) setEntry(play, enterSurprised(play, character));
  else rollForNewcomers(play, [character]);
}

/** Every status, in the order that they are shown. */
export const STATUSES: readonly StatusDefinition[] = [
  stance("totalDefence"),
  stance("partialDefence"),
  ...COMBAT_OPTION_STATUSES,
  ...GRAPPLING_STATUSES,
  ...BATTLEFIELD_STATUSES,
  { id: "surprised", tone: "bad", isActive: isSurprised, toggle: toggleSurprise },
  {
    id: "helpless",
    tone: "bad",
    // Only the GM's mark: the fallen have an icon of their own.
    isActive: (_state, character) => !!markOf(character, "helpless"),
    toggle: (play, { id }, active) => switchMark(play, id, "helpless", active),
  },
  {
    id: "scratched",
    tone: "bad",
    isActive: isScratched,
    toggle: (play, { id }, active) => (active ? addScratch(play, id) : clearMarks(play, id, "scratch")),
  },
  ...WOUND_LEVELS.map(woundStatus),
];

export const statusesOf = (state: D6State, character: D6Character): Status[] =>
  STATUSES.filter((status) => !!status.ofVehicles === isVehicle(character) && status.isActive(state, character)).map(
    (status) => ({
      id: status.id,
      tone: status.tone,
      label: status.label?.(state, character) ?? i18n(`d6.status.${status.id}`),
    }),
  );

/** The status with this id. Refuses one that doesn't exist, or that isn't for this kind of character. */
export function statusFor(character: D6Character, id: string): StatusDefinition {
  const status =
    STATUSES.find((each) => each.id === id) ??
    malformed("refused.badField", { field: { text: "status" }, value: { text: id } });
  if (!!status.ofVehicles === isVehicle(character)) return status;
  return impossible(status.ofVehicles ? "vehicles.refused.noVehicle" : "vehicles.refused.notFor", {
    who: { who: character.id },
  });
}

export function setStatus(play: D6Play, who: Id, id: string, active: boolean): void {
  const [character, status] = [play.get(who), statusFor(play.get(who), id)];
  if (status.isActive(play, character) !== active) status.toggle(play, character, active);
}
