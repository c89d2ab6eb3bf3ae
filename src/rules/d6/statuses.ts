import { impossible } from "../core/refusal";
import { setEntry } from "../core/rounds";
import type { Status } from "../core/ruleset";
import { markOf } from "../core/state";
import { i18n } from "../core/text";
import { roundOf } from "../core/turn-order";
import { defend } from "./actions/defend";
import type { D6Character } from "./character";
import { clearMarks, switchMark } from "./clock";
import { isSurprised } from "./defence";
import type { D6Play, D6State } from "./game";
import { GRAPPLING_STATUSES } from "./grappling";
import { seatNewcomers, surprise } from "./initiative";
import { WOUND_LEVELS, type Stance, type WoundLevel } from "./marks";
import { OPTION_STATUSES } from "./option-statuses";
import type { StatusRule } from "./status-rule";
import { isScratched, scratch, wound, woundLevel } from "./wounds";

/** A stance can be dropped freely, but takes its action and its roll to adopt. */
const stance = (id: Stance): StatusRule => ({
  id,
  tone: "good",
  free: true,
  holds: (_state, character) => markOf(character, "stance")?.stance === id,
  label: (_state, character) => i18n(`d6.stance.${id}`, { total: markOf(character, "stance")?.total ?? 0 }),
  toggle(play, { id: by }, active) {
    if (!active) clearMarks(play, by, "stance");
    else if (id === "totalDefence") defend.run(play, { by }, defend.plan(play, { by }));
    else impossible("d6.refused.partialAlone");
  },
});

/** Setting a level replaces the character's wounds, and clearing it heals them. */
const woundStatus = (id: WoundLevel): StatusRule => ({
  id,
  tone: "bad",
  defeated: id === "dead",
  holds: (_state, character) => woundLevel(character) === id,
  toggle(play, { id: who }, active) {
    clearMarks(play, who, "wound");
    clearMarks(play, who, "healed");
    if (active) wound(play, who, id);
  },
});

/** Surprise marked outside a round waits for the next. Lifted within one, it lets the character in as a newcomer. */
function toggleSurprise(play: D6Play, character: D6Character, active: boolean): void {
  const { id } = character;
  if (!roundOf(play, id) || markOf(character, "unaware")) switchMark(play, id, "unaware", active);
  else if (active) setEntry(play, surprise(play, character));
  else seatNewcomers(play, [character]);
}

export const STATUSES: readonly StatusRule[] = [
  stance("totalDefence"),
  stance("partialDefence"),
  ...OPTION_STATUSES,
  ...GRAPPLING_STATUSES,
  { id: "surprised", tone: "bad", holds: isSurprised, toggle: toggleSurprise },
  {
    id: "helpless",
    tone: "bad",
    // Only the GM's mark: the fallen have an icon of their own.
    holds: (_state, character) => !!markOf(character, "helpless"),
    toggle: (play, { id }, active) => switchMark(play, id, "helpless", active),
  },
  {
    id: "scratched",
    tone: "bad",
    holds: isScratched,
    toggle: (play, { id }, active) => (active ? scratch(play, id) : clearMarks(play, id, "scratch")),
  },
  ...WOUND_LEVELS.map(woundStatus),
];

export const statusesOf = (state: D6State, character: D6Character): Status[] =>
  STATUSES.filter((status) => status.holds(state, character)).map((status) => ({
    id: status.id,
    tone: status.tone,
    label: status.label?.(state, character) ?? i18n(`d6.status.${status.id}`),
  }));
