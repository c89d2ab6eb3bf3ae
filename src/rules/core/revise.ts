import type { Change, MarkChange } from "./changes";
import { CAUSED_PREFIX, isSweep } from "./editor";
import type { AppliedExchange, History, PastExchange } from "./history";
import type { Intent } from "./intent";
import { catchUp, LatePlay, sameField } from "./late-play";
import type { Resolution } from "./resolve";
import type { Ruleset } from "./ruleset";
import { fingerprint, same } from "./same";
import type { State } from "./state";
import type { Line } from "./trace";
import { dependentsOf, takeBack } from "./undo";

/** How the present must change, now that an exchange has got further or has been corrected. */
export interface Revision extends Omit<AppliedExchange, "id" | "order"> {
  writes: readonly Change[];
  /** Lines to add to its card, such as a death that only the sum of two wounds has brought. */
  lines: readonly Line[];
  /** True if it only adds changes, so that the extra lines of earlier revisions still hold. */
  onlyAdds: boolean;
  next: readonly Intent[];
}

/** Two passes make the same change if they agree on this. */
function identityOf(change: Change): string {
  if (change.op === "mark" || change.op === "unmark") return [change.op, change.who, change.mark.id].join();
  if (change.op === "give" || change.op === "take") return [change.op, change.who, change.item.id].join();
  if (change.op === "time") return change.op;
  if (change.op === "set") return fingerprint({ ...change, from: null });
  if (change.op !== "add") return fingerprint(change);
  const { who, item, mark, field, by, meant = by } = change;
  return fingerprint([who, item, mark, field, meant]);
}

/** Pairs each new change with its old self, if it has one. The old ones that are left over are `dropped`. */
function compare(old: readonly Change[], fresh: readonly Change[]) {
  const unpaired = new Map<string, Change[]>();
  for (const change of old) unpaired.set(identityOf(change), [...(unpaired.get(identityOf(change)) ?? []), change]);
  const pairs = fresh.map((change) => ({ change, was: unpaired.get(identityOf(change))?.shift() }));
  const left = new Set([...unpaired.values()].flat());
  return { pairs, dropped: old.filter((change) => left.has(change)) };
}

/**
 * The resolution's changes, without those that another card recorded for it when that card was answered late. Any of
 * those that it no longer makes is cancelled by its inverse.
 */
function changesToRecord(exchange: AppliedExchange, resolution: Resolution, history: History): Change[] {
  const recordedElsewhere = history.own.changes.filter((change) => "with" in change);
  const { pairs, dropped } = compare(recordedElsewhere, resolution.changes);
  const cutShort = compare(exchange.changes, resolution.changes).pairs.flatMap(({ was }) =>
    was?.op === "add" && was.meant ? was : [],
  );
  const cancelled = dropped.flatMap((change): Change[] => {
    if (change.op === "set") {
      const { who, mark, field, from, to } = change;
      return [{ op: "set", who, ...(mark && { mark }), field, from: to, to: from }];
    }
    if (change.op !== "add" || change.mark || cutShort.some((loss) => sameField(loss, change))) return [];
    return [{ op: "add", who: change.who, field: change.field, by: -change.by }];
  });
  return [...cancelled, ...pairs.flatMap(({ change, was }) => (was ? [] : change))];
}

const isThere = (state: State, { who, mark }: MarkChange) => !!state.find(who)?.marks.some(({ id }) => id === mark.id);

/** The revision of an exchange that has just been declared. */
export function firstRevision({ changes, uses, next }: Resolution): Revision {
  return { changes, sequels: [], uses, writes: changes, lines: [], onlyAdds: false, next };
}

/**
 * Applies to the present only the difference that a new resolution makes, so that all which came later stays as it is.
 * If later exchanges depend on something that it takes away, it gives those instead, newest first.
 */
export function revise(
  ruleset: Ruleset,
  present: State,
  exchange: AppliedExchange,
  resolution: Resolution,
  history: History,
): Revision | { dependents: PastExchange[] } {
  const { pairs, dropped } = compare(exchange.changes, changesToRecord(exchange, resolution, history));
  const onlyAdds = !dropped.length;
  const keptSequels = exchange.sequels.filter((sequel) => onlyAdds || sequel.with);
  const undone = [...dropped, ...exchange.sequels.filter((sequel) => !keptSequels.includes(sequel))];
  const lostCauses = onlyAdds
    ? []
    : exchange.uses.filter((use) => use.startsWith(CAUSED_PREFIX) && !resolution.uses.includes(use));
  // A mark that was removed on purpose, such as a healed wound, can't have its amounts corrected.
  const lostMarks = pairs.flatMap(({ change, was }) =>
    change.op === "mark" && was?.op === "mark" && !same(change.mark, was.mark) && !isThere(present, was) ? was : [],
  );
  const lost = { id: exchange.id, changes: [...undone, ...lostMarks], uses: lostCauses };
  const dependents = dependentsOf(present, lost, history.later);
  if (dependents.length) return { dependents };

  const play = new LatePlay(present, exchange, history.later);
  const keptUses = exchange.uses.filter(
    (use) => onlyAdds && (!isSweep(use) || keptSequels.some((each) => "sweep" in each)),
  );
  for (const use of [...keptUses, ...resolution.uses]) play.uses.add(use);
  // A loss that is replaced by another is given back in full, even past the maximum.
  const replaces = (old: Change) =>
    pairs.some(({ change, was }) => !was && change.op === "add" && sameField(change, old));
  const unbounded = undone.map((old) =>
    old.op === "add" && old.by < 0 && replaces(old) ? { ...old, max: undefined } : old,
  );
  takeBack(ruleset, play, unbounded, history);
  const changes = pairs.map(({ change, was }) => {
    if (!was) return play.applyLate(change);
    if (change.op !== "mark" || was.op !== "mark") return was;
    play.correctMark(change, was);
    return change;
  });
  const marks = pairs.flatMap(({ change, was }) =>
    change.op === "mark" && !was ? { who: change.who, id: change.mark.id } : [],
  );
  const sequels = [
    ...keptSequels,
    ...catchUp(ruleset, play, marks, history),
    ...play.changesOf(() => ruleset.cleanUp?.(play)),
  ];
  const next = [...resolution.next, ...play.next];
  return { changes, sequels, uses: [...play.uses], writes: play.changes, lines: play.trace, onlyAdds, next };
}
