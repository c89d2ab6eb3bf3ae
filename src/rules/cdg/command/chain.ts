import type { Id, Settings, State } from "../../state/state";
import { i18n, type DisplayText } from "../../state/text";
import type { CdgCharacter } from "../character";

type Subordinate = Pick<CdgCharacter, "id" | "superior">;

/**
 * The officers above a character, nearest first. It stops at a missing superior, or where invalid data makes a loop.
 */
export function* superiorsOf(state: State<CdgCharacter>, character: Subordinate): Generator<CdgCharacter> {
  const seen = new Set([character.id]);
  const above = ({ superior }: Subordinate) => (superior && !seen.has(superior) ? state.find(superior) : undefined);
  for (let officer = above(character); officer; officer = above(officer)) {
    seen.add(officer.id);
    yield officer;
  }
}

/** Whether giving `who` this superior would make them their own superior, however indirectly. */
export const wouldMakeLoop = (state: State<CdgCharacter>, who: Id, superior: Id): boolean =>
  superior === who || [...superiorsOf(state, { id: who, superior })].some((officer) => officer.superior === who);

/** The ranks, lowest first, which are our ruling. A character's `rank` is an index into them. */
export const RANKS = ["private", "corporal", "sergeant", "lieutenant", "captain", "major", "colonel"] as const;

/** The name that the GM typed in the setting `rankN`, or else ours. */
export function rankName(settings: Settings, rank: number): DisplayText {
  const typed = settings[`rank${rank}`];
  if (typeof typed === "string" && typed) return { text: typed };
  const id = RANKS[rank];
  return id ? i18n(`cdg.rank.${id}`) : i18n("cdg.rank.other", { rank });
}
