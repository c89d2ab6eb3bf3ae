import { clamp, valueAt } from "./apply";
import type { Bounds, Change, Place, Scalar } from "./changes";
import { Draft } from "./draft";
import { markId } from "./ids";
import { malformed } from "./refusal";
import type { Character, Id, Settings, State } from "./state";

type MarkOf<C extends Character> = C["marks"][number];
type WithoutId<M> = M extends unknown ? Omit<M, "id"> : never;

export const sweepToken = (who: Id, sweep: string) => `sweep|${who}|${sweep}`;

/** The state as an exchange has left it so far, with the changes that got it there. */
export class Editor<C extends Character = Character, S extends Settings = Settings> extends Draft<C, S> {
  readonly changes: Change[] = [];
  /** What this exchange relied on without changing it. Undo reads this. */
  readonly uses = new Set<string>();

  constructor(
    state: State<C, S>,
    /** The exchange's id, from which the ids of its marks and items derive. */
    readonly id: string,
  ) {
    super(state);
  }

  /** Characters are immutable: fetch one again after changing it. */
  get(id: Id): C {
    return this.find(id) ?? malformed("refused.unknownCharacter", { name: { text: id } });
  }

  change(change: Change): void {
    this.changes.push(change);
    this.apply(change);
  }

  /** Records only what the bounds let through, so that undo gives back what was really lost. Returns that amount. */
  add(place: Place, amount: number, bounds: Bounds = { min: 0 }): number {
    const before = Number(valueAt(this.get(place.who), place));
    const by = amount < 0 ? clamp(before + amount, { min: bounds.min }) - before : clamp(amount, room(before, bounds));
    if (by) this.change({ op: "add", ...place, ...bounds, by });
    return by;
  }

  set(place: Place, to: Scalar): void {
    const from = (valueAt(this.get(place.who), place) ?? null) as Scalar;
    if (from !== to) this.change({ op: "set", ...place, from, to });
  }

  /** Returns the new mark's id. */
  mark(who: Id, mark: WithoutId<MarkOf<C>>): string {
    const id = markId(this.id, this.changes.length);
    this.change({ op: "mark", who, mark: { ...mark, id }, index: this.get(who).marks.length });
    return id;
  }

  /** Removes a mark on purpose: this exchange then rests on the one that made it. */
  unmark(who: Id, id: string, sweep?: string): void {
    const { marks } = this.get(who);
    const index = marks.findIndex((mark) => mark.id === id);
    const mark = marks[index];
    if (mark) this.change({ op: "unmark", who, mark, index, ...(sweep && { sweep }) });
  }

  /**
   * Lets marks lapse: a stance at the next action, a posture at the next posture. Call it even when nothing matches,
   * because undoing an older exchange won't bring back what a later sweep of the same name would have removed.
   */
  sweep(who: Id, name: string, lapses: (mark: MarkOf<C>) => boolean): void {
    this.uses.add(sweepToken(who, name));
    for (const mark of this.get(who).marks.filter(lapses)) this.unmark(who, mark.id, name);
  }

  /** Says that this exchange makes no sense without a mark, as a pin without its hold. */
  restOn(mark: { id: string }): void {
    this.uses.add(mark.id);
  }

  give(who: Id, item: C["items"][number]): void {
    this.change({ op: "give", who, item, index: this.get(who).items.length });
  }

  take(who: Id, id: string): void {
    const { items } = this.get(who);
    const index = items.findIndex((item) => item.id === id);
    const item = items[index];
    if (item) this.change({ op: "take", who, item, index });
  }

  setTime(to: number, from = this.time): void {
    if (to !== from) this.change({ op: "time", from, to });
  }
}

const room = (value: number, { max = Infinity }: Bounds): Bounds => ({ max: Math.max(0, max - value) });
