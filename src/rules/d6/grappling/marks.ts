import type { Id, Mark } from "../../core/state";
import type { Gear, Weapon } from "../character";

/** What can be grabbed, knocked out of a hand or picked up. */
export type Thing = Weapon | Gear;

/** Stored on the holder alone. With `thing`, it is on that item of the held character's. */
export type HoldMark = Mark & { kind: "hold"; at: Id; thing?: string };

export type Grip =
  | { kind: "pin" }
  | { kind: "crush" }
  /** `pain` is the lock's damage, as rolled. */
  | { kind: "lock"; pain: number }
  /** `gasps` counts the times that asphyxia has come. */
  | { kind: "strangle"; gasps: number };

/** What rides on a hold. It is stored beside it, and ends with it. */
export type GripMark = Mark & Grip & { at: Id; hold: string };

export type GrapplingMark =
  | HoldMark
  | GripMark
  /** Outlives the crush, so that letting go and starting again doesn't crush twice in a round. */
  | (Mark & { kind: "hasCrushed"; victim: Id; round: string })
  /** A thing on the ground, kept by whoever dropped it. */
  | (Mark & { kind: "dropped"; thing: Thing });
