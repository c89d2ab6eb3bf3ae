import { valueAt } from "./apply";
import { isCombatChange, type AddChange, type Change, type MarkChange } from "./changes";
import { CAUSED } from "./editor";
import { endsRound, type History, type Past, type Sequel, type Standing } from "./history";
import { makerOf, markId } from "./ids";
import type { Intent } from "./intent";
import { Play } from "./play";
import type { Resolution } from "./resolve";
import type { Ruleset } from "./ruleset";
import { fingerprint, same } from "./same";
import type { Id, State } from "./state";
import type { Line } from "./trace";
import { ageMark, restingOn, takeBack } from "./undo";

/** How the present must change, now that an exchange has got further or has been corrected. */
export interface Revision extends Omit<Standing, "id" | "order"> {
  writes: readonly Change[];
  /** What its card must say besides: a death that only the sum of two wounds has brought. */
  lines: readonly Line[];
  /** Whether what earlier revisions said besides still holds. */
  adds: boolean;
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

const sameField = (a: Change, b: Change) =>
  a.op === "set" && b.op === "set" && a.who === b.who && a.item === b.item && a.mark === b.mark && a.field === b.field;

const isThere = (state: State, { who, mark }: MarkChange) => !!state.find(who)?.marks.some(({ id }) => id === mark.id);

/** The present, as a late answer changes it. */
class LatePlay extends Play {
  private readonly laterIds: ReadonlySet<string>;

  constructor(
    present: State,
    private readonly exchange: Standing,
    private readonly later: readonly Past[],
  ) {
    super(present, exchange.id, { do: "revise" });
    this.laterIds = new Set(later.map(({ id }) => id));
  }

  protected override newMarkId(): string {
    return markId(this.id, `s${this.exchange.sequels.length + this.changes.length}`);
  }

  /** Makes a change where it belongs among the later ones. Gives it as the exchange must record it. */
  land(change: Change): Change {
    if (change.op === "add") {
      const character = this.find(change.who);
      if (!character || typeof valueAt(character, change) !== "number") return change;
      const { meant = change.by, ...whole } = change;
      const { min, max, who, item, mark, field } = change;
      const done = this.add({ who, ...(item && { item }), ...(mark && { mark }), field }, meant, { min, max });
      return done === meant ? { ...whole, by: done } : { ...whole, by: done, meant };
    }
    if (change.op === "mark") {
      const marks = this.find(change.who)?.marks ?? [];
      const index = marks.findIndex(({ id }) => this.laterIds.has(makerOf(id)));
      this.change({ ...change, index: index < 0 ? marks.length : index });
    } else if (isCombatChange(change)) {
      if (!endsRound(this.later, change.combat)) this.change(change);
    } else if (!this.later.some(({ changes }) => changes.some((each) => sameField(each, change)))) this.change(change);
    return change;
  }

  /** Corrects the amounts of a mark, whatever has been added to them since. */
  amend({ who, mark }: MarkChange, old: MarkChange): void {
    for (const [field, value] of Object.entries(mark)) {
      const was: unknown = Reflect.get(old.mark, field);
      if (typeof value !== "number" || typeof was !== "number" || value === was) continue;
      this.change({ op: "add", who, mark: mark.id, field, by: value - was });
    }
  }

  /** A later loss that found too little left takes the rest from what a correction has given back. */
  makeGood(later: Past, raised: readonly AddChange[]): void {
    for (const { who, field, min, max } of raised) {
      const losses = later.changes.flatMap((change) =>
        change.op === "add" && change.who === who && change.field === field && !change.item && !change.mark
          ? change
          : [],
      );
      const owed = losses.reduce((sum, loss) => sum + ("with" in loss ? 0 : (loss.meant ?? loss.by)) - loss.by, 0);
      if (losses.some(({ meant }) => meant) && owed < 0) this.add({ who, field }, owed, { min, max });
    }
  }

  /** Gives what some rules change. */
  during(work: () => void): Change[] {
    const from = this.changes.length;
    work();
    return this.changes.slice(from);
  }
}

/** Takes the marks and amounts that have come late through each later exchange in turn. */
function catchUp(ruleset: Ruleset, play: LatePlay, marks: readonly { who: Id; id: string }[], later: readonly Past[]) {
  const edits = play.changes.flatMap((change) =>
    "field" in change && change.mark && play.find(change.who) ? [[change.mark, change.who] as const] : [],
  );
  const altered = new Map(edits.filter(([id]) => !marks.some((mark) => mark.id === id)));
  const gains = play.changes.flatMap((change) =>
    change.op === "add" && change.by > 0 && !change.item && !change.mark && play.find(change.who) ? change : [],
  );
  const raised = [...new Map(gains.map((gain) => [`${gain.who}|${gain.field}`, gain])).values()];
  return (marks.length + altered.size + raised.length ? later : []).flatMap((past) =>
    play
      .during(() => {
        play.makeGood(past, raised);
        for (const [mark, who] of altered) ruleset.catchUpAltered?.(play, who, mark, past);
        for (const { who, id } of marks) {
          ageMark(ruleset, play, who, id, past);
          const mark = play.find(who)?.marks.find((each) => each.id === id);
          if (mark) ruleset.catchUp(play, who, mark, past);
        }
      })
      .map((change): Sequel => ({ ...change, with: past.id })),
  );
}

/** The revision of an exchange that has just been declared. */
export function firstRevision({ changes, uses, next }: Resolution): Revision {
  return { changes, sequels: [], uses, writes: changes, lines: [], adds: false, next };
}

/**
 * Applies to the present only the difference that a new resolution makes, so that all which came later stays as it is.
 * If later exchanges rest on something that it takes away, it gives those instead, newest first.
 */
export function revise(
  ruleset: Ruleset,
  present: State,
  exchange: Standing,
  resolution: Resolution,
  history: History,
): Revision | { resting: Past[] } {
  // What it does to marks that came late is recorded on their own cards.
  const lent = history.own.changes.filter((change) => "with" in change);
  const fresh = compare(lent, resolution.changes).pairs.flatMap(({ change, was }) => (was ? [] : change));
  const { pairs, dropped } = compare(exchange.changes, fresh);
  const adds = !dropped.length;
  const keptSequels = exchange.sequels.filter((sequel) => adds || sequel.with);
  const undone = [...dropped, ...exchange.sequels.filter((sequel) => !keptSequels.includes(sequel))];
  const lostCauses = adds
    ? []
    : exchange.uses.filter((use) => use.startsWith(CAUSED) && !resolution.uses.includes(use));
  // A mark that was removed on purpose, such as a healed wound, can't have its amounts corrected.
  const lostMarks = pairs.flatMap(({ change, was }) =>
    change.op === "mark" && was?.op === "mark" && !same(change.mark, was.mark) && !isThere(present, was) ? was : [],
  );
  const lost = { id: exchange.id, changes: [...undone, ...lostMarks], uses: lostCauses };
  const resting = restingOn(present, lost, history.later);
  if (resting.length) return { resting };

  const play = new LatePlay(present, exchange, history.later);
  for (const use of [...(adds ? exchange.uses : []), ...resolution.uses]) play.uses.add(use);
  takeBack(ruleset, play, undone, history);
  const changes = pairs.map(({ change, was }) => {
    if (!was) return play.land(change);
    if (change.op !== "mark" || was.op !== "mark") return was;
    play.amend(change, was);
    return change;
  });
  const marks = pairs.flatMap(({ change, was }) =>
    change.op === "mark" && !was ? { who: change.who, id: change.mark.id } : [],
  );
  const sequels = [
    ...keptSequels,
    ...catchUp(ruleset, play, marks, history.later),
    ...play.during(() => ruleset.settle?.(play)),
  ];
  const next = [...resolution.next, ...play.next];
  return { changes, sequels, uses: [...play.uses], writes: play.changes, lines: play.trace, adds, next };
}
