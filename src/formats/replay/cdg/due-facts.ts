import type { CdgMark } from "../../../rules/cdg/character";
import { moodOf } from "../../../rules/cdg/morale/events";
import type { Change } from "../../../rules/engine/changes";
import type { Facts } from "../adapter";

const isDemoralising = (mark: CdgMark) => mark.kind === "due" && moodOf(mark.event) === "demoralising";

/** Those for whom this step proposed a morale check after a demoralising event. */
export function dueFacts(changes: readonly Change[]): Facts {
  const proposed = changes.flatMap((each) =>
    each.op === "mark" && isDemoralising(each.mark as CdgMark) ? each.who : [],
  );
  return { proposed: [...new Set(proposed)].sort() };
}
