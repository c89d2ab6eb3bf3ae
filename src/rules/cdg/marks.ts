import type { Mark } from "../core/state";
import type { ContestMark } from "./contests/marks";
import type { DueMark } from "./due/marks";
import type { MoraleEvent } from "./events";
import type { ShootingMark } from "./shooting/marks";
import type { WoundMark } from "./wounds/marks";

/** One gain or loss. Together they are a character's morale history. */
interface MoraleMark extends Mark, MoraleEvent {
  kind: "morale";
  /** What the bounds let through. A loss is negative. */
  amount: number;
  time: number;
}

export const EFFECTS = ["shaken", "heartened"] as const;
export type Effect = (typeof EFFECTS)[number];

/** Lasts some rounds: it is live while its clock is before `until`. */
export interface EffectMark extends Mark {
  kind: Effect;
  until: number;
  /** It began outside a combat, so the start of one renews it. */
  outside: boolean;
}

export type Collapse = "apathetic" | "fanatic";

interface CollapseMark extends Mark {
  kind: "collapse";
  into: Collapse;
}

export type Fall = "ko" | "dead";

/** Down whatever the points say. */
interface FallMark extends Mark {
  kind: Fall;
}

export type CdgMark =
  MoraleMark | EffectMark | CollapseMark | FallMark | ContestMark | DueMark | ShootingMark | WoundMark;
