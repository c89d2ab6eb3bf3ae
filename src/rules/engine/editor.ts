import { clamp, valueAt } from "./apply";
import type { Bounds, Change, FieldRef, ItemRef, MarkChange, Scalar } from "./changes";
import { Draft } from "./draft";
import { markId } from "../state/ids";
import { nameOfReference } from "../state/items";
import { malformed } from "./refusal";
import type { Character, Id, MarkOn, Settings, State } from "../state/state";

type MarkOf<C extends Character> = C["marks"][number];
type WithoutId<M> = M extends unknown ? Omit<M, "id"> : never;

/** The fields of any member of a union that hold a `Value`. */
type KeysHolding<T, Value> = T extends unknown
  ? { [K in keyof T & string]-?: NonNullable<T[K]> extends Value ? K : never }[keyof T & string]
  : never;

type Widened<T> = T extends boolean ? boolean : T extends number ? number : T extends string ? string : Scalar;

/** A field that holds a `Value`: the character's own, or that of one of their items or marks. */
type FieldHolding<C extends Character, Value> = { who: Id } & (
  | { item?: never; mark?: never; field: KeysHolding<C, Value> }
  | { item: string; mark?: never; field: KeysHolding<C["items"][number], Value> }
  | { mark: string; item?: never; field: KeysHolding<MarkOf<C>, Value> }
);

/** The ids of the marks of one kind that some changes put on a character. */
function marksMade(changes: readonly Change[], who: Id, kind: string): string[] {
  const made = changes.filter((each) => each.op === "mark" && each.who === who && each.mark.kind === kind);
  return [...new Set(made.map((each) => (each as MarkChange).mark.id))];
}

/** The state as an exchange has left it so far, with the changes that got it there and those whom it has read. */
export class Editor<C extends Character = Character, S extends Settings = Settings> extends Draft<C, S> {
  readonly changes: Change[] = [];
  /** Only a change to one of these characters can alter the exchange. */
  protected reads = { ids: new Set<Id>(), everyone: false };

  constructor(
    state: State<C, S>,
    /** The exchange's id, from which the ids of its marks and items derive. */
    readonly id: string,
    /** What the exchange changed when it was last played. A mark that is made again keeps its id. */
    private readonly earlier: readonly Change[] = [],
  ) {
    super(state);
  }

  /** Those whom it has looked up by id, and whether it has gone through everyone. */
  get read(): { ids: Id[]; everyone: boolean } {
    return { ids: [...this.reads.ids], everyone: this.reads.everyone };
  }

  override find(id: Id): C | undefined {
    this.reads.ids.add(id);
    return super.find(id);
  }

  override everyone(): readonly C[] {
    this.reads.everyone = true;
    return super.everyone();
  }

  override marksOn(id: Id): readonly MarkOn<C>[] {
    this.reads.ids.add(id);
    return super.marksOn(id);
  }

  /** Characters are immutable: fetch one again after changing it. */
  get(id: Id): C {
    return this.find(id) ?? malformed("refused.unknownCharacter", { name: nameOfReference(id) });
  }

  change(change: Change): void {
    this.changes.push(change);
    this.apply(change);
  }

  /** Records only what the bounds let through, so that it can be taken back exactly. Returns that amount. */
  add<Own extends Character>(
    this: Editor<Own>,
    place: FieldHolding<NoInfer<Own>, number>,
    amount: number,
    bounds: Bounds = { min: 0 },
  ): number {
    return this.addAt(place, amount, bounds);
  }

  /** `add`, for a field that the shared rules know only by name. */
  addAt(place: FieldRef, amount: number, bounds: Bounds): number {
    const before = Number(valueAt(this.get(place.who), place));
    const by = amount < 0 ? clamp(before + amount, { min: bounds.min }) - before : clamp(amount, room(before, bounds));
    if (by) this.change({ op: "add", ...place, ...bounds, by });
    return by;
  }

  set<Own extends Character, T extends Scalar>(
    this: Editor<Own>,
    place: FieldHolding<NoInfer<Own>, Widened<T>>,
    to: T,
  ): void {
    this.setAt(place, to);
  }

  /** `set`, for a field that the shared rules know only by name. */
  setAt(place: FieldRef, to: Scalar): void {
    const from = valueAt(this.get(place.who), place) ?? null;
    if (from !== to) this.change({ op: "set", ...place, from, to });
  }

  /** Returns the new mark's id. It is the same each time that the exchange is played, since later ones may name it. */
  mark(who: Id, mark: WithoutId<MarkOf<C>>): string {
    const count = marksMade(this.changes, who, mark.kind).length;
    const id = marksMade(this.earlier, who, mark.kind)[count] ?? markId(this.id, who, mark.kind, count);
    this.change({ op: "mark", who, mark: { ...mark, id }, index: this.get(who).marks.length });
    return id;
  }

  unmark(who: Id, id: string): void {
    const { marks } = this.get(who);
    const index = marks.findIndex((mark) => mark.id === id);
    const mark = marks[index];
    if (mark) this.change({ op: "unmark", who, mark, index });
  }

  /** Removes each of a character's marks that `ends` picks. */
  unmarkAll(who: Id, ends: (mark: MarkOf<C>) => boolean): void {
    for (const { id } of this.get(who).marks.filter(ends)) this.unmark(who, id);
  }

  /** Removes all of a character's marks of these kinds. */
  clear(who: Id, ...kinds: MarkOf<C>["kind"][]): void {
    this.unmarkAll(who, ({ kind }) => kinds.includes(kind));
  }

  /** `was` says whose it was, if it changes hands, so that what is typed on it later can follow it back. */
  give(who: Id, item: C["items"][number], was?: ItemRef): void {
    this.change({ op: "give", who, item, index: this.get(who).items.length, ...(was && { was }) });
  }

  take(who: Id, id: string): void {
    const { items } = this.get(who);
    const index = items.findIndex((item) => item.id === id);
    const item = items[index];
    if (item) this.change({ op: "take", who, item, index });
  }
}

const room = (value: number, { max = Infinity }: Bounds): Bounds => ({ max: Math.max(0, max - value) });
