import { mergeAnswers, type Answer } from "../../../rules/core/answers";
import type { Change } from "../../../rules/core/changes";
import { Draft } from "../../../rules/core/draft";
import { historyOf, type History, type PastExchange } from "../../../rules/core/history";
import type { Intent } from "../../../rules/core/intent";
import {
  lastCommitOrder,
  laterCommit,
  momentOf,
  resume,
  type DeclaredExchange,
  type LaterCommit,
} from "../../../rules/core/moment";
import { resolve, type Refusable, type Resolution } from "../../../rules/core/resolve";
import { firstRevision, revise } from "../../../rules/core/revise";
import type { Ruleset } from "../../../rules/core/ruleset";
import { snapshotOf, stateOf, type State } from "../../../rules/core/state";
import type { Line } from "../../../rules/core/trace";
import { dependentsOf, undoChanges } from "../../../rules/core/undo";

/** An applied exchange, with what its card would store. */
export interface LoggedExchange extends DeclaredExchange {
  answers: readonly Answer[];
  trace: readonly Line[];
  revisions: readonly LaterCommit[];
}

/** A resolution that is not applied yet. `apply` gives the later exchanges that prevent it, if any do. */
export type PendingResolution = Refusable<Resolution & { apply(): PastExchange[] }>;

/** A game's state and its exchanges, kept as the referee keeps them, but in memory. */
export class MemoryLog {
  /** Those that are applied and not undone, oldest first. */
  readonly exchanges = new Map<string, LoggedExchange>();
  private readonly undone = new Set<string>();
  private commits = 0;

  constructor(
    private readonly ruleset: Ruleset,
    public state: State,
  ) {}

  /** Resolves a new exchange or, if the log has this id, that one again as of when it was declared. */
  resolve(id: string, intent: unknown, answers: readonly Answer[]): PendingResolution {
    const old = this.exchanges.get(id);
    const earlier = old && { old, history: this.historyOf(old) };
    const { state, resumed } = earlier
      ? resume(this.ruleset, this.state, earlier.old, earlier.history)
      : { state: this.state, resumed: undefined };
    const resolution = resolve(this.ruleset, state, { id, intent, answers, resumed });
    if ("refusal" in resolution) return resolution;
    const apply = () => {
      const revision = earlier
        ? revise(this.ruleset, this.state, earlier.old, resolution, earlier.history)
        : firstRevision(resolution);
      if ("dependents" in revision) return revision.dependents;
      const { changes, sequels, uses, writes, lines } = revision;
      const order = ++this.commits;
      const all = mergeAnswers(answers, resolution.answers);
      this.exchanges.set(id, {
        ...{ id, intent: intent as Intent, order: old?.order ?? order, changes, sequels, uses },
        needs: resolution.needs,
        answers: all,
        revisions: old ? [...old.revisions, laterCommit(order, old.answers, all)] : [],
        trace: [...resolution.trace, ...lines],
        moment: momentOf(state, intent as Intent, resolution, old?.moment),
      });
      this.undone.delete(id);
      this.write(writes);
      return [];
    };
    return { ...resolution, apply };
  }

  /** The exchanges that must be undone before this one, newest first. */
  dependentsOf(exchange: LoggedExchange): PastExchange[] {
    const { own, later } = this.historyOf(exchange);
    return dependentsOf(this.state, own, later);
  }

  /** False if that exchange is not in the log, or a later one depends on it. */
  undo(id: string): boolean {
    const exchange = this.exchanges.get(id);
    if (!exchange || this.dependentsOf(exchange).length) return false;
    this.write(undoChanges(this.ruleset, this.state, this.historyOf(exchange)));
    this.exchanges.delete(id);
    this.undone.add(id);
    return true;
  }

  private historyOf(exchange: LoggedExchange): History {
    const since = [...this.exchanges.values()].filter(
      (each) => each !== exchange && lastCommitOrder(each) > exchange.order,
    );
    return historyOf(exchange, since, (id) => (this.undone.has(id) ? null : this.exchanges.get(id)));
  }

  /** Flattens the draft, so that a step costs the same however many came before. */
  private write(changes: readonly Change[]): void {
    this.state = stateOf(snapshotOf(new Draft(this.state, changes)));
  }
}
