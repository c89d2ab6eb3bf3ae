import { valueAt } from "./apply";
import { isCombatChange, type AddChange, type Change, type MarkChange } from "./changes";
import { endsRound, type AppliedExchange, type History, type PastExchange, type Sequel } from "./history";
import { exchangeIdOfMark, markId } from "./ids";
import { NO_INTENT } from "./intent";
import { Play } from "./play";
import type { Ruleset } from "./ruleset";
import type { Id, State } from "./state";
import { runningMarks } from "./time";
import { ageMark } from "./undo";

/** Whether two changes both set, or both add to, one field. */
export const sameField = (a: Change, b: Change) =>
  "field" in a &&
  "field" in b &&
  a.op === b.op &&
  a.who === b.who &&
  a.item === b.item &&
  a.mark === b.mark &&
  a.field === b.field;

/** Applies a late answer or a correction to the present state. */
export class LatePlay extends Play {
  private readonly laterIds: ReadonlySet<string>;

  constructor(
    readonly present: State,
    private readonly exchange: AppliedExchange,
    private readonly later: readonly PastExchange[],
  ) {
    super(present, exchange.id, NO_INTENT);
    this.laterIds = new Set(later.map(({ id }) => id));
  }

  protected override newMarkId(): string {
    return markId(this.id, `s${this.exchange.sequels.length + this.changes.length}`);
  }

  /** Applies a change unless a later exchange has replaced it. Gives it as the card must record it. */
  applyLate(change: Change): Change {
    if (change.op === "add") {
      const character = this.find(change.who);
      if (!character || typeof valueAt(character, change) !== "number") return change;
      const { meant = change.by, ...whole } = change;
      const { min, max, who, item, mark, field } = change;
      const done = this.addAt({ who, ...(item && { item }), ...(mark && { mark }), field }, change.by, { min, max });
      return done === meant ? { ...whole, by: done } : { ...whole, by: done, meant };
    }
    if (change.op === "mark") {
      const marks = this.find(change.who)?.marks ?? [];
      const index = marks.findIndex(({ id }) => this.laterIds.has(exchangeIdOfMark(id)));
      this.change({ ...change, index: index < 0 ? marks.length : index });
    } else if (isCombatChange(change)) {
      if (!endsRound(this.later, change.combat)) this.change(change);
    } else if (!this.later.some(({ changes }) => changes.some((each) => sameField(each, change)))) this.change(change);
    return change;
  }

  /** Corrects the amounts of a mark, whatever has been added to them since. */
  correctMark({ who, mark }: MarkChange, old: MarkChange): void {
    for (const [field, value] of Object.entries(mark)) {
      const was: unknown = Reflect.get(old.mark, field);
      if (typeof value !== "number" || typeof was !== "number" || value === was) continue;
      this.change({ op: "add", who, mark: mark.id, field, by: value - was });
    }
  }

  /** If another exchange lost less than it should because the value reached 0, takes the rest now that there is more. */
  completeLosses(other: PastExchange, raised: readonly AddChange[]): void {
    for (const { who, field, min, max } of raised) {
      const losses = other.changes.flatMap((change) =>
        change.op === "add" && change.who === who && change.field === field && !change.item && !change.mark
          ? change
          : [],
      );
      const owed = losses.reduce((sum, loss) => sum + ("with" in loss ? 0 : (loss.meant ?? loss.by)) - loss.by, 0);
      if (losses.some(({ meant }) => meant) && owed < 0) this.addAt({ who, field }, owed, { min, max });
    }
  }

  /** Runs `work`, and gives the changes that it made. */
  changesOf(work: () => void): Change[] {
    const from = this.changes.length;
    work();
    return this.changes.slice(from);
  }
}

/** Applies each later exchange's effects to the marks and amounts that a late answer has added or changed. */
export function catchUp(
  ruleset: Ruleset,
  play: LatePlay,
  marks: readonly { who: Id; id: string }[],
  history: History,
): Sequel[] {
  const edits = play.changes.flatMap((change) =>
    "field" in change && change.mark && play.find(change.who) ? [[change.mark, change.who] as const] : [],
  );
  const gains = play.changes.flatMap((change) =>
    change.op === "add" && change.by > 0 && !change.item && !change.mark && play.find(change.who) ? change : [],
  );
  const raised = [...new Map(gains.map((gain) => [`${gain.who}|${gain.field}`, gain])).values()];
  // Time had stopped for somebody whom a correction brings back to life.
  const restarted = raised.flatMap(({ who }) => {
    const was = play.present.find(who);
    const stopped = was?.marks.filter((mark) => !ruleset.countsTime(was, mark)).map(({ id }) => id) ?? [];
    const running = runningMarks(play, play.get(who), ruleset.countsTime);
    return running.flatMap(({ id }) => (stopped.includes(id) ? [[id, who] as const] : []));
  });
  const altered = new Map([...edits, ...restarted].filter(([id]) => !marks.some((mark) => mark.id === id)));
  if (!marks.length && !altered.size && !raised.length) return [];

  function goThrough(past: PastExchange): void {
    play.completeLosses(past, raised);
    for (const [mark, who] of altered) ruleset.catchUpAltered?.(play, who, mark, past);
    for (const { who, id } of marks) {
      ageMark(ruleset, play, who, id, past);
      const mark = play.find(who)?.marks.find((each) => each.id === id);
      if (mark) ruleset.catchUp(play, who, mark, past);
    }
  }
  const sequels = (exchanges: readonly PastExchange[], work: (past: PastExchange) => void) =>
    exchanges.flatMap((past) => play.changesOf(() => work(past)).map((change) => ({ ...change, with: past.id })));
  return [
    ...sequels(history.earlier, (past) => play.completeLosses(past, raised)),
    ...sequels(history.later, goThrough),
  ];
}
