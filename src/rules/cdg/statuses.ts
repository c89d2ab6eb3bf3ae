import type { Status, StatusKind } from "../core/ruleset";
import type { Id } from "../core/state";
import { i18n, type DisplayText } from "../core/text";
import { secondsLeft } from "../core/time";
import type { Tone } from "../core/trace";
import { roundOf } from "../core/turn-order";
import type { CdgCharacter } from "./character";
import { collapseOf } from "./collapse";
import { noticeDeath } from "./due/noticing";
import { isUnder, liveEffects, startEffect } from "./effects";
import type { CdgPlay, CdgState } from "./game";
import type { Collapse, Effect } from "./morale-marks";
import { aiming } from "./shooting/offers";
import { isDead, isKo } from "./vitals";
import { WOUND_SWITCHES } from "./wounds/statuses";

/** How to read a status, and how the GM puts it on or takes it off by hand. */
export interface Switch {
  tone: Tone;
  holds(state: CdgState, character: CdgCharacter): boolean;
  /** One for each that the character has, as with wounds. */
  labels?(state: CdgState, character: CdgCharacter): DisplayText[];
  start(play: CdgPlay, who: Id): void;
  end(play: CdgPlay, who: Id): void;
}

function unmarkAll(play: CdgPlay, who: Id, marks: readonly { id: string }[]): void {
  for (const { id } of marks) play.unmark(who, id);
}

const marked = (play: CdgPlay, who: Id, kind: string) => play.get(who).marks.filter((mark) => mark.kind === kind);

const fall = (kind: "ko" | "dead", field: "life" | "blows", has: (character: CdgCharacter) => boolean): Switch => ({
  tone: "bad",
  holds: (_state, character) => has(character),
  start(play, who) {
    play.mark(who, { kind });
    if (kind === "dead") noticeDeath(play, who);
  },
  end(play, who) {
    unmarkAll(play, who, marked(play, who, kind));
    if (play.get(who)[field] <= 0) play.add({ who, field }, 1 - play.get(who)[field]);
  },
});

const effect = (kind: Effect, tone: Tone): Switch => ({
  tone,
  holds: (state, character) => isUnder(state, character, kind),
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
  end: (play, who) => unmarkAll(play, who, marked(play, who, kind)),
});

const collapse = (into: Collapse): Switch => ({
  tone: "bad",
  holds: (_state, character) => collapseOf(character) === into,
  start(play, who) {
    unmarkAll(play, who, marked(play, who, "collapse"));
    play.mark(who, { kind: "collapse", into });
  },
  end: (play, who) => unmarkAll(play, who, marked(play, who, "collapse")),
});

export const SWITCHES = {
  dead: fall("dead", "life", isDead),
  ko: fall("ko", "blows", isKo),
  shaken: effect("shaken", "bad"),
  heartened: effect("heartened", "good"),
  apathetic: collapse("apathetic"),
  fanatic: collapse("fanatic"),
  ...WOUND_SWITCHES,
  aiming,
};

type StatusId = keyof typeof SWITCHES;

export const STATUS_IDS = Object.keys(SWITCHES) as StatusId[];

export const STATUS_KINDS: readonly StatusKind[] = STATUS_IDS.map((id) =>
  id === "dead" ? { id, defeated: true } : { id },
);

/** Wounds: the dead have no other status. */
export const statusesOf = (state: CdgState, character: CdgCharacter): (Status & { id: StatusId })[] =>
  STATUS_IDS.filter((id) => (isDead(character) ? id === "dead" : SWITCHES[id].holds(state, character))).flatMap(
    (id) => {
      const labels = SWITCHES[id].labels?.(state, character) ?? [i18n(`cdg.status.${id}`)];
      return labels.map((label) => ({ id, label, tone: SWITCHES[id].tone }));
    },
  );
