import { sweepToken } from "../core/editor";
import type { PastExchange } from "../core/history";
import type { Id } from "../core/state";
import { keptAimToken } from "./conditions/aim-and-help";
import type { D6Play } from "./game";
import { catchUpHold } from "./grappling";
import type { D6Mark } from "./marks";
import { UNTIL_NEXT_ACTION } from "./turn";

/** The name of the sweep that removes this kind of mark, if one does. */
function sweepOf({ kind }: D6Mark): string | undefined {
  if (UNTIL_NEXT_ACTION.includes(kind)) return "action";
  return kind === "aim" || kind === "posture" ? kind : undefined;
}

/** Removes a mark made by a late answer, if a later exchange would have removed it. */
export function catchUp(play: D6Play, who: Id, mark: D6Mark, later: PastExchange): void {
  if (mark.kind === "hold") return catchUpHold(play, who, mark, later);
  if (mark.kind === "aim" && later.uses.includes(keptAimToken(who, mark.at))) return;
  const sweep = sweepOf(mark);
  if (sweep && later.uses.includes(sweepToken(who, sweep))) play.unmark(who, mark.id, sweep);
}
