import type { Change } from "./changes";
import { exchangeIdOfMark } from "./ids";

/** A change that a late answer or a correction causes on top of its own, such as the bleeding of a late wound since. */
export type Sequel = Change & {
  /** The later exchange that would have made it, had the answer come at once. It is undone with that one. */
  with?: string;
};

/** An exchange that has been declared and not undone. It has been applied as far as it has got. */
export interface AppliedExchange {
  id: string;
  /** When it was declared, among all exchanges. */
  order: number;
  /** What it does, at the moment when it was declared. */
  changes: readonly Change[];
  sequels: readonly Sequel[];
  uses: readonly string[];
}

/** All that one exchange has changed. */
export interface PastExchange {
  id: string;
  changes: readonly Change[];
  uses: readonly string[];
}

/** An exchange, and what has happened since it was declared. */
export interface History {
  own: PastExchange;
  /** Those that were declared after it, oldest first. */
  later: readonly PastExchange[];
  /** Those that were declared before it, and have been answered or corrected since. */
  earlier: readonly PastExchange[];
  /** False for a mark whose exchange has been undone, or corrected so that it no longer makes it. */
  stillMade(mark: string): boolean;
}

/**
 * Builds the history of an exchange. `since` has every other applied exchange that has changed since it was declared.
 * `find` gives any exchange: null if it has been undone, and undefined if nothing is known of it.
 */
export function historyOf(
  exchange: AppliedExchange,
  since: readonly AppliedExchange[],
  find: (id: string) => Pick<AppliedExchange, "changes" | "sequels"> | null | undefined,
): History {
  const all = [...since, exchange].toSorted((a, b) => a.order - b.order);
  const recordedElsewhere = all.flatMap(({ sequels }) => sequels.filter((sequel) => sequel.with));
  function pastOf({ id, changes, sequels, uses }: AppliedExchange): PastExchange {
    const taken = recordedElsewhere.filter((sequel) => sequel.with === id);
    // A correction may have set such a field back since.
    const [sets, rest] = [taken.filter(({ op }) => op === "set"), taken.filter(({ op }) => op !== "set")];
    return { id, uses, changes: [...sets, ...changes, ...sequels.filter((sequel) => !sequel.with), ...rest] };
  }
  const at = all.indexOf(exchange);
  return {
    own: pastOf(exchange),
    later: all.slice(at + 1).map(pastOf),
    earlier: all.slice(0, at).map(pastOf),
    stillMade(mark) {
      const maker = find(exchangeIdOfMark(mark));
      if (!maker) return maker === undefined;
      return [...maker.changes, ...maker.sequels].some((change) => change.op === "mark" && change.mark.id === mark);
    },
  };
}

/** Whether a combat has gone on to another round, or ended, in any of these. */
export const endsRound = (exchanges: readonly PastExchange[], combat: string) =>
  exchanges.some(({ changes }) => changes.some((change) => change.op === "round" && change.combat === combat));

/** The slots of one round that these exchanges have spent. */
export const spendsIn = (exchanges: readonly PastExchange[], combat: string, round: number) =>
  exchanges.flatMap(({ changes }) =>
    changes.flatMap((change) =>
      change.op === "spend" && change.combat === combat && change.round === round ? change : [],
    ),
  );
