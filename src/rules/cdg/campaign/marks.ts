import * as v from "valibot";
import { restedMark } from "../../shared/campaign/rest";
import { defineMark } from "../../state/state";

export const CAMPAIGN_MARKS = [
  // The total that a new character rolled, to share among the characteristics.
  defineMark("rolled", { total: v.number() }),
  // One success in this mission, with the skill of that key or id.
  defineMark("succeeded", { skill: v.string() }),
  // Has gone a day without a ration.
  defineMark("hungry", {}),
  restedMark,
] as const;
