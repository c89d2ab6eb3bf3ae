import type { Play } from "../engine/play";
import type { Id } from "../state/state";

/** Cooperation: help that names a task goes to the next roll of it, and to nothing else. This uses it up. */
export const spendHelpWithTask = (play: Play, who: Id, tasks: readonly string[] = []) =>
  play.unmarkAll(who, (mark) => mark.kind === "help" && tasks.includes(String(Reflect.get(mark, "task"))));
