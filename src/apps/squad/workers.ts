import { standingOrdersOf } from "../../models/world/preferences";
import { impossibleRefusal } from "../../referee/shared/permissions";

import type { Refusable } from "../../rules/engine/resolve";
import type { Ruleset } from "../../rules/engine/ruleset";
import {
  addTallies,
  DEFAULT_FIGHTS,
  type Share,
  startOfRehearsal,
  type Tally,
} from "../../rules/shared/squads/rehearsal";
import { snapshotOf, type State } from "../../rules/state/state";

/** Shares a rehearsal's fights among workers. */

const MOST_WORKERS = 4;

/** Calls `onNews` with the tally so far, or with why there is none. Gives the function that stops it. */
export function rehearseInWorkers(
  ruleset: Ruleset,
  present: State,
  seed: number,
  onNews: (news: Refusable<Tally>) => void,
): () => void {
  const { ground, ownConditions, ...snapshot } = snapshotOf(startOfRehearsal(ruleset, present));
  const common = {
    ...{ ruleset: ruleset.id, snapshot, seed, conditions: ownConditions?.() ?? [] },
    grounds: new Map(snapshot.characters.map(({ position }) => [position?.map, ground?.(position?.map)])),
    orders: snapshot.characters.map(({ id }) => ({ who: id, orders: standingOrdersOf(id) })),
  };
  const every = Math.min(MOST_WORKERS, navigator.hardwareConcurrency || 1);
  const tallies = new Map<number, Tally>();
  const workers = Array.from({ length: every }, (_, first) => {
    const worker = new Worker("systems/asalto/rehearsal-worker.js", { type: "module" });
    worker.onmessage = ({ data }: MessageEvent<Refusable<Tally>>) =>
      onNews("refusal" in data ? data : [...tallies.set(first, data).values()].reduce(addTallies));
    // A worker that can't be loaded gives no message.
    worker.onerror = ({ message }) =>
      onNews({ refusal: impossibleRefusal("rehearsal.failed", { cause: { text: message || "rehearsal-worker.js" } }) });
    worker.postMessage({
      ...common,
      first,
      every,
      fights: Math.ceil((DEFAULT_FIGHTS - first) / every),
    } satisfies Share);
    return worker;
  });
  return () => workers.forEach((worker) => worker.terminate());
}
