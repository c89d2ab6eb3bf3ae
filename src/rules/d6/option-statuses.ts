import { impossible } from "../core/refusal";
import { markOf } from "../core/state";
import { i18n } from "../core/text";
import { MINUTE, secondsLeft } from "../core/time";
import { posture } from "./actions/posture";
import { coveringOf } from "./attacks/covering";
import { aimOf } from "./attacks/preparation";
import type { D6Character } from "./character";
import { clearMarks, liveMarks } from "./clock";
import type { D6State } from "./game";
import type { D6Mark, Posture } from "./marks";
import { signed } from "./phrases";
import { postureOf, setPosture } from "./postures";
import { isStunned, isUnconscious, knockOut, stun } from "./senses";
import type { StatusRule } from "./status-rule";

/** A player's toggle is the action, with its price. The GM's only says how things are. */
const postureStatus = (id: Posture): StatusRule => ({
  id,
  tone: "plain",
  free: true,
  holds: (_state, character) => postureOf(character) === id,
  toggle(play, { id: by }, active) {
    const intent = { by, to: active ? id : "standing" };
    if (play.intent.force) setPosture(play, by, intent.to);
    else posture.run(play, intent, posture.plan(play, intent));
  },
});

/** What only an action can bring about, and a toggle can only end. */
const earned = (id: string, kind: D6Mark["kind"]): Pick<StatusRule, "id" | "toggle"> => ({
  id,
  toggle(play, character, active) {
    if (active) impossible("d6.refused.needsAction", { status: i18n(`d6.status.${id}`) });
    clearMarks(play, character.id, kind);
  },
});

/** Says how many rounds or minutes are left, the present one included. */
const dazed = (id: "stunned" | "unconscious", begin: typeof stun, holds: StatusRule["holds"]): StatusRule => ({
  id,
  tone: "bad",
  holds,
  label(state, character) {
    const left = Math.max(...liveMarks(state, character, id).map((mark) => secondsLeft(state, mark)));
    const count = Math.ceil(left / (id === "stunned" ? state.settings.roundSeconds : MINUTE));
    return left === Infinity ? i18n(`d6.status.${id}`) : i18n(`d6.lasting.${id}`, { count });
  },
  toggle: (play, character, active) => (active ? begin(play, character.id) : clearMarks(play, character.id, id)),
});

const helpOf = (state: D6State, character: D6Character) =>
  liveMarks(state, character, "help").filter(({ dice }) => dice);

export const OPTION_STATUSES: readonly StatusRule[] = [
  {
    ...earned("aiming", "aim"),
    tone: "good",
    free: true,
    holds: (state, character) => !!aimOf(state, character),
    label(state, character) {
      const { at = "", dice = 0 } = aimOf(state, character) ?? {};
      return i18n("d6.lasting.aiming", { at: { who: at }, dice: signed(dice, "code") });
    },
  },
  {
    ...earned("helped", "help"),
    tone: "plain",
    holds: (state, character) => helpOf(state, character).length > 0,
    label(state, character) {
      const pips = helpOf(state, character).reduce((total, { dice }) => total + dice, 0);
      return i18n("d6.lasting.helped", { dice: signed(pips, "code") });
    },
  },
  {
    ...earned("covering", "covering"),
    tone: "good",
    free: true,
    holds: (state, character) => !!coveringOf(state, character),
    label: (state, character) => i18n("d6.lasting.covering", { total: coveringOf(state, character)?.total ?? 0 }),
  },
  { ...earned("allOut", "allOut"), tone: "bad", holds: (_state, character) => !!markOf(character, "allOut") },
  postureStatus("crouched"),
  postureStatus("running"),
  postureStatus("prone"),
  dazed("stunned", stun, isStunned),
  dazed("unconscious", knockOut, isUnconscious),
];
