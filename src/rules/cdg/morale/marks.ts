import * as v from "valibot";
import { defineMark } from "../../state/state";

/** One gain or loss of morale. Together they are a character's morale history. */
export const moraleMark = defineMark("morale", {
  event: v.string(),
  /** The GM's own words for the event. */
  label: v.optional(v.string()),
  /** The change after keeping morale within its bounds. A loss is negative. */
  amount: v.number(),
  time: v.number(),
});

/** What a failed morale check leaves a character for a few rounds. */
export const EFFECTS = ["shaken", "heartened"] as const;
export type MoraleEffectKind = (typeof EFFECTS)[number];

const effectFields = {
  /** The effect lasts while the mark's clock is before this time. */
  until: v.number(),
  /** It began outside a combat, so the start of one renews it. */
  outside: v.boolean(),
};

export const shakenMark = defineMark("shaken", effectFields);
export const heartenedMark = defineMark("heartened", effectFields);
export type EffectMark = v.InferOutput<typeof shakenMark | typeof heartenedMark>;

/** The character's morale has collapsed. It lasts until their next gain of morale. */
export const collapseMark = defineMark("collapse", { into: v.picklist(["apathetic", "fanatic"]) });
export type Collapse = v.InferOutput<typeof collapseMark>["into"];
