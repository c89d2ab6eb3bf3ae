import { markOf, marksOf, type Id } from "../core/state";
import type { D6Mark } from "./character";
import type { D6Play } from "./game";

export function clearMarks(play: D6Play, who: Id, kind: D6Mark["kind"]): void {
  for (const { id } of marksOf(play.get(who), kind)) play.unmark(who, id);
}

/** Sets or clears a mark that says nothing but that it is there. */
export function switchMark(play: D6Play, who: Id, kind: "helpless" | "unaware" | "armed", active: boolean): void {
  if (!active) clearMarks(play, who, kind);
  else if (!markOf(play.get(who), kind)) play.mark(who, { kind });
}
