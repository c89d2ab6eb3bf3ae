import type { TextSetting } from "../core/settings";
import type { Settings } from "../core/state";
import { i18n, type DisplayText } from "../core/text";

/** Characters: the ladder is our ruling. A character's rank is a place in it. */
export const RANKS = ["private", "corporal", "sergeant", "lieutenant", "captain", "major", "colonel"] as const;

/** The GM may name each step of the ladder. */
const caption: TextSetting = { rule: "ranks", origin: "ruling", caption: true, value: "" };
export const RANK_FIGURES = {
  rank0: caption,
  rank1: caption,
  rank2: caption,
  rank3: caption,
  rank4: caption,
  rank5: caption,
  rank6: caption,
};

/** The GM's name for that step, from the setting `rankN`, or else ours. */
export function rankName(settings: Settings, rank: number): DisplayText {
  const typed = settings[`rank${rank}`];
  if (typeof typed === "string" && typed) return { text: typed };
  const id = RANKS[rank];
  return id ? i18n(`cdg.rank.${id}`) : i18n("cdg.rank.other", { rank });
}
