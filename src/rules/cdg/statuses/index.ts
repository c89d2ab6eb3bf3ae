import { aboardStatus } from "../../shared/vehicles/boarding";
import { chargeStatus } from "../../shared/explosives/charges";
import { coverStatus } from "../../shared/cover";
import type { FieldStatus } from "../../shared/battlefield";
import { isVehicle } from "../../shared/vehicles/vehicles";
import { impossible, malformed } from "../../engine/refusal";
import type { Status, StatusKind } from "../../engine/ruleset";
import { marksOf, type Id } from "../../state/state";
import { i18n } from "../../state/text";
import { secondsLeft } from "../../shared/time/time";
import type { Tone } from "../../engine/trace";
import { roundOf } from "../../shared/turns/turn-order";
import { GAME } from "../basics";
import type { CdgCharacter } from "../character";
import { isDead, isKo } from "../character/vitals";
import { recordDeath } from "../due-checks/triggers";
import type { CdgPlay, CdgState } from "../define";
import type { CdgMark } from "../marks";
import { collapseOf } from "../morale/collapse";
import { hasEffect, liveEffects, startEffect } from "../morale/effects";
import type { Collapse, MoraleEffectKind } from "../morale/marks";
import { aimingStatus } from "../shooting/aim";
import { addStructure, isCdgVehicle, isStopped } from "../vehicles/vehicle";
import type { StatusDefinition } from "./definition";
import { WOUND_STATUSES } from "./wounds";

function removeMarks(play: CdgPlay, who: Id, kind: CdgMark["kind"]): void {
  for (const { id } of marksOf(play.get(who), kind)) play.unmark(who, id);
}

/** Ending it leaves the character with at least one point in `field`. */
const downStatus = (
  kind: "ko" | "dead",
  field: "life" | "blows",
  isActive: (character: CdgCharacter) => boolean,
): StatusDefinition => ({
  tone: "bad",
  isActive: (_state, character) => isActive(character),
  start(play, who) {
    play.mark(who, { kind });
    if (kind === "dead") recordDeath(play, who);
  },
  end(play, who) {
    removeMarks(play, who, kind);
    if (play.get(who)[field] <= 0) play.add({ who, field }, 1 - play.get(who)[field]);
  },
});

const effectStatus = (kind: MoraleEffectKind, tone: Tone): StatusDefinition => ({
  tone,
  isActive: (state, character) => hasEffect(state, character, kind),
  labels(state, character) {
    const left = liveEffects(state, character).flatMap((mark) => (mark.kind === kind ? secondsLeft(state, mark) : []));
    const [status, seconds] = [i18n(`cdg.status.${kind}`), Math.ceil(Math.max(...left))];
    const round = roundOf(state, character.id);
    if (!round) return [i18n("cdg.lasting.seconds", { status, seconds })];
    return [
      i18n("cdg.lasting.round", {
        status,
        round: round.number + Math.ceil(seconds / state.settings.roundSeconds) - 1,
      }),
    ];
  },
  start: (play, who) => startEffect(play, who, kind),
  end: (play, who) => removeMarks(play, who, kind),
});

const collapseStatus = (into: Collapse): StatusDefinition => ({
  tone: "bad",
  isActive: (_state, character) => collapseOf(character) === into,
  start(play, who) {
    removeMarks(play, who, "collapse");
    play.mark(who, { kind: "collapse", into });
  },
  end: (play, who) => removeMarks(play, who, "collapse"),
});

const fromField = ({ label, ...status }: FieldStatus): StatusDefinition => ({
  ...status,
  playerMayToggle: true,
  labels: (state, character) => [label(state, character)],
});

function setStructure(play: CdgPlay, who: Id, amount: number): void {
  const vehicle = play.get(who);
  if (isCdgVehicle(vehicle)) addStructure(play, vehicle, amount - vehicle.structure);
}

/** The only status of a vehicle. Ending it leaves one structure point. */
const stopped: StatusDefinition = {
  tone: "bad",
  isActive: (_state, character) => isStopped(character),
  start: (play, who) => setStructure(play, who, 0),
  end: (play, who) => setStructure(play, who, 1),
};

export const STATUSES = {
  dead: downStatus("dead", "life", isDead),
  ko: downStatus("ko", "blows", isKo),
  shaken: effectStatus("shaken", "bad"),
  heartened: effectStatus("heartened", "good"),
  apathetic: collapseStatus("apathetic"),
  fanatic: collapseStatus("fanatic"),
  ...WOUND_STATUSES,
  aiming: aimingStatus,
  inCover: fromField(coverStatus(GAME)),
  aboard: fromField(aboardStatus),
  charge: { ...fromField(chargeStatus), playerMayToggle: false },
  stopped,
};

type StatusId = keyof typeof STATUSES;

export const STATUS_IDS = Object.keys(STATUSES) as StatusId[];

export const STATUS_KINDS: readonly StatusKind[] = STATUS_IDS.map((id) =>
  id === "dead" ? { id, defeated: true } : { id },
);

/** The statuses that show on a character. The dead have no other, but for the charges that they set. */
export const statusesOf = (state: CdgState, character: CdgCharacter): (Status & { id: StatusId })[] =>
  STATUS_IDS.filter(
    (id) => (!isDead(character) || id === "dead" || id === "charge") && STATUSES[id].isActive(state, character),
  ).flatMap((id) => {
    const labels = STATUSES[id].labels?.(state, character) ?? [i18n(`cdg.status.${id}`)];
    return labels.map((label) => ({ id, label, tone: STATUSES[id].tone }));
  });

/** The status with this id. Refuses one that doesn't exist, or that isn't for this kind of character. */
export function statusFor(character: CdgCharacter, id: string): StatusDefinition {
  const known =
    STATUS_IDS.find((each) => each === id) ??
    malformed("refused.badField", { field: { text: "status" }, value: { text: id } });
  if ((known === "stopped") === isVehicle(character)) return STATUSES[known];
  return impossible(known === "stopped" ? "vehicles.refused.noVehicle" : "vehicles.refused.notFor", {
    who: { who: character.id },
  });
}

export function setStatus(play: CdgPlay, who: Id, id: string, active: boolean): void {
  const status = statusFor(play.get(who), id);
  if (status.isActive(play, play.get(who)) !== active) status[active ? "start" : "end"](play, who);
}
