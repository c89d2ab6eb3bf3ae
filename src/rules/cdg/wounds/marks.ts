import * as v from "valibot";
import { defineMark } from "../../state/state";

export const SEVERITIES = ["light", "serious", "critical"] as const;
export type Severity = (typeof SEVERITIES)[number];

export const woundMark = defineMark("wound", {
  severity: v.picklist(SEVERITIES),
  /** The PdV that it has cost, bleeding included. Healing gives them back. */
  lost: v.number(),
  bleeding: v.boolean(),
  /** The time, on the mark's own clock, from which its bleeding is counted. */
  since: v.number(),
  /** Whoever dealt it. */
  culprit: v.optional(v.string()),
});
export type Wound = v.InferOutput<typeof woundMark>;

/** The patient failed a check to wake up, and first aid allows no other before `until`. */
export const stuporMark = defineMark("stupor", { until: v.number() });

/** Knocked out, even with PdG left. */
export const koMark = defineMark("ko", {});

/** Dead, even with PdV left. */
export const deadMark = defineMark("dead", {});
