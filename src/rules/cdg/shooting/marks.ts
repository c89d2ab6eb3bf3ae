import type { Id, Mark } from "../../core/state";

export type Job = "unjam" | "reload";

export type ShootingMark =
  | (Mark & { kind: "aim"; at: Id })
  /** One round spent on a weapon. They add up until the job is done. */
  | (Mark & { kind: "work"; job: Job; weapon: string });
