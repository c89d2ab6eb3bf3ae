import { CHECKS_DUE_NOTE } from "../../../rules/cdg/due-checks/clean-up";
import type { CdgState } from "../../../rules/cdg/game";
import type { Line } from "../../../rules/core/trace";
import type { Facts } from "../adapter";

/** Those for whom this step proposed a morale check after a demoralising event. */
export function dueFacts(_state: CdgState, trace: readonly Line[]): Facts {
  const proposed = trace.flatMap((line) => {
    const names = line.type === "note" && line.text.key === CHECKS_DUE_NOTE ? line.text.params?.demoralised : undefined;
    return typeof names === "object" && "list" in names ? names.list : [];
  });
  return { proposed: proposed.flatMap((name) => (typeof name === "object" && "who" in name ? name.who : [])).sort() };
}
