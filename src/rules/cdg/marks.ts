import * as v from "valibot";
import { BATTLEFIELD_MARKS } from "../shared/battlefield";
import { CAMPAIGN_MARKS } from "./campaign/marks";
import { dueMark, leaderlessMark, proposedMark, vacancyMark } from "./due-checks/marks";
import { collapseMark, heartenedMark, moraleMark, shakenMark } from "./morale/marks";
import { aimMark, weaponJobMark } from "./shooting/marks";
import { deadMark, koMark, stuporMark, woundMark } from "./wounds/marks";

/** Every kind of mark that a character can have. Each is declared in the folder of its rules. */
export const markSchema = v.variant("kind", [
  moraleMark,
  shakenMark,
  heartenedMark,
  collapseMark,
  koMark,
  deadMark,
  ...BATTLEFIELD_MARKS,
  dueMark,
  proposedMark,
  vacancyMark,
  leaderlessMark,
  aimMark,
  weaponJobMark,
  woundMark,
  stuporMark,
  ...CAMPAIGN_MARKS,
]);

export type CdgMark = v.InferOutput<typeof markSchema>;
