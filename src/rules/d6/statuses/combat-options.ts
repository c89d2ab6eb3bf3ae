import { impossible } from "../../engine/refusal";
import { markOf } from "../../state/state";
import { formatSigned, i18n } from "../../state/text";
import { MINUTE, secondsLeft } from "../../shared/time/time";
import { posture } from "../defence/actions";
import { coveringFireOf } from "../covering-fire/fire";
import type { D6Character } from "../character";
import { aimOf } from "../attacks/aim-and-help";
import { clearMarks, liveMarks } from "../conditions/marking";
import { postureOf, setPosture } from "../defence/postures";
import { isStunned, isUnconscious, knockOut, stun } from "../wounds/stunned";
import type { D6State } from "../define";
import type { D6Mark, Posture } from "../marks";
import type { StatusDefinition } from "./definition";

/** A player's toggle is the posture action, with its cost. The GM's sets the posture for free. */
const postureStatus = (id: Posture): StatusDefinition => ({
  id,
  tone: "plain",
  playerMayToggle: true,
  isActive: (_state, character) => postureOf(character) === id,
  toggle(play, { id: by }, active) {
    const intent = { by, to: active ? id : "standing" };
    if (play.intent.force) setPosture(play, by, intent.to);
    else posture.run(play, intent, posture.plan(play, intent));
  },
});

/** A status that only an action can start. Toggling its icon can only end it. */
const setByAction = (id: string, kind: D6Mark["kind"]): Pick<StatusDefinition, "id" | "toggle"> => ({
  id,
  toggle(play, character, active) {
    if (active) impossible("d6.refused.needsAction", { status: i18n(`d6.status.${id}`) });
    clearMarks(play, character.id, kind);
  },
});

/** A status whose label says how many rounds or minutes are left, the present one included. */
const timedStatus = (
  id: "stunned" | "unconscious",
  begin: typeof stun,
  isActive: StatusDefinition["isActive"],
): StatusDefinition => ({
  id,
  tone: "bad",
  isActive,
  label(state, character) {
    const left = Math.max(...liveMarks(state, character, id).map((mark) => secondsLeft(state, mark)));
    const count = Math.ceil(left / (id === "stunned" ? state.settings.roundSeconds : MINUTE));
    return left === Infinity ? i18n(`d6.status.${id}`) : i18n(`d6.lasting.${id}`, { count });
  },
  toggle: (play, character, active) => (active ? begin(play, character.id) : clearMarks(play, character.id, id)),
});

const helpOf = (state: D6State, character: D6Character) =>
  liveMarks(state, character, "help").filter(({ dice }) => dice);

export const COMBAT_OPTION_STATUSES: readonly StatusDefinition[] = [
  {
    ...setByAction("aiming", "aim"),
    tone: "good",
    playerMayToggle: true,
    isActive: (state, character) => !!aimOf(state, character),
    label(state, character) {
      const { at = "", dice = 0 } = aimOf(state, character) ?? {};
      return i18n("d6.lasting.aiming", { at: { who: at }, dice: formatSigned(dice, "code") });
    },
  },
  {
    ...setByAction("helped", "help"),
    tone: "plain",
    isActive: (state, character) => helpOf(state, character).length > 0,
    label(state, character) {
      const pips = helpOf(state, character).reduce((total, { dice }) => total + dice, 0);
      return i18n("d6.lasting.helped", { dice: formatSigned(pips, "code") });
    },
  },
  {
    ...setByAction("covering", "covering"),
    tone: "good",
    playerMayToggle: true,
    isActive: (state, character) => !!coveringFireOf(state, character),
    label: (state, character) => i18n("d6.lasting.covering", { total: coveringFireOf(state, character)?.total ?? 0 }),
  },
  { ...setByAction("allOut", "allOut"), tone: "bad", isActive: (_state, character) => !!markOf(character, "allOut") },
  postureStatus("crouched"),
  postureStatus("running"),
  postureStatus("prone"),
  timedStatus("stunned", stun, isStunned),
  timedStatus("unconscious", knockOut, isUnconscious),
];
