import type { Id, Mark } from "../../core/state";

export const SEVERITIES = ["light", "serious", "critical"] as const;
export type Severity = (typeof SEVERITIES)[number];

export interface Wound extends Mark {
  kind: "wound";
  severity: Severity;
  /** The PdV that it has cost, bleeding included. Healing gives them back. */
  lost: number;
  bleeding: boolean;
  /** Its bleeding is counted from here, on its own clock. */
  since: number;
  culprit?: Id;
}

/** After a failed check to wake, first aid brings no other until then. */
interface Stupor extends Mark {
  kind: "stupor";
  until: number;
}

export type WoundMark = Wound | Stupor;
