import { valueAt } from "../engine/apply";
import { invert, isCharacterChange, type Change, type CharacterChange, type CombatChange } from "../engine/changes";
import { Draft } from "../engine/draft";
import { NO_INTENT } from "../engine/intent";
import { nameOfItem } from "../state/items";
import { Play } from "../engine/play";
import type { Refusal } from "../engine/refusal";
import type { Refusable } from "../engine/resolve";
import { same } from "../state/same";
import type { Character, Item, Mark, State } from "../state/state";
import { i18n, type I18nText } from "../state/text";
import { asAmount, characterChanges, combatChanges } from "./difference";
import { thingIn, withoutLostMarks } from "./edits";
import { ownPastOf } from "./hindsight";
import type { Log, PlayedCard } from "./log";
import { passOver, playOut, type Asking, type Played } from "./play-out";

/** What is done in place of a replay, when a card that the change reaches has been deleted or can't be played. */

const misfit = (key: string, params?: I18nText["params"]) => i18n(`history.misfit.${key}`, params);

/** The present with a card's own changes taken back. `misfits` says why any of them could not be. */
class TakingBack extends Draft {
  readonly misfits: I18nText[] = [];
  /** How each item that goes back to its old owner has changed since it was handed over, by that owner's id for it. */
  private readonly changedSince = new Map<string, Partial<Item>>();

  constructor(
    private readonly log: Log,
    present: State,
  ) {
    super(present);
  }

  takeBack(card: PlayedCard): void {
    for (const change of invert(card.changes)) {
      const fitted = this.fit(change, card);
      if (fitted && "key" in fitted) this.misfits.push(fitted);
      else if (fitted) this.apply(fitted);
    }
  }

  /** The change as it applies now, nothing if there is nothing left for it to do, or why it doesn't fit. */
  private fit(change: Change, card: PlayedCard): Change | I18nText | undefined {
    if (change.op === "time") return { ...change, from: this.time, to: this.time + change.to - change.from };
    if (!isCharacterChange(change)) return this.fitInCombat(change, card);
    const character = this.find(change.who);
    if (!character) return undefined;
    if (change.op === "add" || change.op === "set") return this.fitField(change, character, card);
    if (change.op === "mark" || change.op === "unmark") return this.fitMark(change, character);
    return change.op === "give" || change.op === "take" ? this.fitItem(change, character, card) : change;
  }

  private fitInCombat(change: CombatChange, card: PlayedCard): Change | I18nText | undefined {
    const { round = null, light = "" } = this.combat ?? {};
    if (change.op === "light") return light === change.from ? change : misfit("light");
    const later = this.log.since(card.stamp + 1).filter(({ combat }) => combat === card.combat);
    const isOver = later.some(({ changes }) => changes.some(({ op }) => op === "round"));
    if (change.op !== "round") return isOver ? undefined : change;
    return round?.number === change.from?.number && !round?.spent.length ? change : misfit("round");
  }

  private fitField(change: Extract<CharacterChange, { op: "add" | "set" }>, character: Character, card: PlayedCard) {
    const [value, refusal] = [valueAt(character, change), misfit("changed", { who: { who: character.id } })];
    if (value === undefined && change.item) return misfit("itemGone", { who: { who: character.id } });
    if (value === undefined && change.mark) return change.op === "add" && change.field === "lost" ? refusal : undefined;
    if (change.op === "set") return same(value, change.from) || same(value, change.to) ? change : refusal;
    const { min = -Infinity, by, field } = change;
    if (Number(value) + by < min) return refusal;
    // A later loss may have been cut short at the least, and would have taken what this one gives back.
    const isLoss = by > 0 && !change.item && !change.mark && !this.log.ruleset.spendable?.includes(field);
    const sheet = card.moment.sheets?.find(({ id }) => id === character.id);
    return isLoss && value === min && Number(sheet && Reflect.get(sheet, field)) - by > min ? refusal : change;
  }

  private fitMark(change: Extract<CharacterChange, { op: "mark" | "unmark" }>, { id: who, marks }: Character) {
    const { kind, at, id } = change.mark;
    const [isPaid, refusal] = [this.log.ruleset.conditions.of({ kind })?.isOwed, misfit("changed", { who: { who } })];
    const lying = marks.flatMap((mark) => (mark.id === id && thingIn(mark)) || []);
    for (const thing of lying) this.changedSince.set(`${who}|${thing.id}`, this.asItIsNow(who, thing));
    if (change.op === "unmark") return isPaid && !marks.some((mark) => mark.id === id) ? refusal : change;
    const thing = thingIn(change.mark);
    if (thing) return { ...change, mark: { ...change.mark, thing: this.asItIsNow(who, thing) } };
    const isRival = (mark: Mark) => mark.kind === kind && this.before(who)?.marks.includes(mark);
    const hasTie =
      at && this.marksOn(at).some(({ mark }) => mark.kind === kind && same(seatOf(mark), seatOf(change.mark)));
    if (at && (hasTie || marks.some(isRival))) return refusal;
    // A newer stance or posture has taken its place.
    return !isPaid && marks.some(isRival) ? undefined : change;
  }

  private fitItem(change: Extract<CharacterChange, { op: "give" | "take" }>, owner: Character, card: PlayedCard) {
    if (change.op === "give") return { ...change, item: this.asItIsNow(owner.id, change.item) };
    const [item, params] = [owner.items.find(({ id }) => id === change.item.id), { who: { who: owner.id } }];
    if (!item) return misfit("given", { ...params, item: nameOfItem(change.item) });
    const edits = Object.entries(item).filter(([field, value]) => !same(value, Reflect.get(change.item, field)));
    const { was } = change;
    const isPart = card.changes.some((each) => each.op === "add" && each.who === was?.who && each.item === was.item);
    if (isPart && edits.some(([field]) => field === "quantity")) return misfit("changed", params);
    const key = was ? `${was.who}|${was.item}` : `${owner.id}|${item.id}`;
    this.changedSince.set(key, { ...this.changedSince.get(key), ...Object.fromEntries(edits) });
    return change;
  }

  private asItIsNow(who: string, item: Item): Item {
    return { ...item, ...this.changedSince.get(`${who}|${item.id}`) };
  }
}

const seatOf = (mark: Mark): unknown => Reflect.get(mark, "seat");

const refusalFor = (reason: I18nText): { refusal: Refusal } => ({
  refusal: { kind: "impossible", reason: i18n("history.refused", { reason }) },
});

/** The changes that lead from one state to another, in which these characters differ. */
const changesBetween = (from: State, to: Draft, people: readonly Character[]): Change[] => [
  ...people.flatMap(({ id }) => {
    const [old, now] = [from.find(id), to.find(id)];
    return old && now ? characterChanges(old, now) : [];
  }),
  ...combatChanges(from.combat, to.combat),
  ...(from.time === to.time ? [] : [{ op: "time" as const, from: from.time, to: to.time }]),
];

/** The writes that take back some cards' own changes, newest first, and leave all that came after them. */
export function undoInPresent(log: Log, cards: readonly PlayedCard[]): Refusable<{ writes: Change[] }> {
  const present = log.stateIn(cards[0]?.combat ?? "");
  const state = new TakingBack(log, present);
  for (const card of cards) state.takeBack(card);
  if (state.misfits[0]) return refusalFor(state.misfits[0]);
  const play = new Play(log.ruleset.conditions, state, `${cards[0]?.id}u`, NO_INTENT);
  for (const character of state.touched()) play.put(character);
  log.ruleset.conditions.cleanUp(play);
  return { writes: changesBetween(present, play, play.touched()).map(asAmount) };
}

/** Whoever is in a card and has been deleted, and the weapon of its actor, come back from their sheets. */
function restoreSheets(state: Draft, { moment, intent }: PlayedCard): void {
  for (const sheet of moment.sheets ?? []) {
    const character = state.find(sheet.id) ?? { ...sheet, marks: [] };
    const lost = sheet.items.filter(
      ({ id }) => sheet.id === intent.by && !character.items.some((item) => item.id === id),
    );
    state.put({ ...character, items: [...character.items, ...lost] });
  }
}

/** Plays a card in the present with the answers that it had and with those of `card`, and gives the difference. */
export function* answerInPresent(
  log: Log,
  old: PlayedCard,
  card: PlayedCard,
): Asking<Refusable<{ played: Played; writes: Change[] }>> {
  const { ruleset } = log;
  const present = log.stateIn(card.combat);
  const state = new TakingBack(log, present);
  state.takeBack(old);
  const corrects = card.answers.some((answer) => answer.type === "override" && !old.answers.includes(answer));
  if (corrects && state.misfits[0]) return refusalFor(state.misfits[0]);
  restoreSheets(state, old);
  const replayed = { ...ownPastOf(log, old), inPresent: true };
  // A card that has applied nothing yet has nothing to compare with.
  const before = old.changes.length ? passOver(ruleset, state, old, replayed) : { changes: [] };
  if ("refusal" in before) return before;
  const played = yield* playOut(ruleset, state, card, replayed);
  if ("refusal" in played) return played;

  const [from, to] = [new Draft(state, before.changes), new Draft(state, played.changes)];
  const people = new Map([...from.touched(), ...to.touched()].map((each) => [each.id, each]));
  const changes = changesBetween(from, to, [...people.values()]);
  const ofPeople = withoutLostMarks(present, changes.filter(isCharacterChange));
  const gone = ofPeople.find(
    (change) => change.op === "take" && present.find(change.who)?.items.every(({ id }) => id !== change.item.id),
  );
  if (gone) return refusalFor(misfit("itemGone", { who: { who: gone.who } }));
  const writes = [...ofPeople, ...changes.filter((change) => !isCharacterChange(change))]
    .map(asAmount)
    .map((change) => withOrigin(change, played.changes));
  return { played: { ...played, changes: [...old.changes, ...writes.map(bounded)] }, writes };
}

/** A difference doesn't say where a thing that it gives has come from, so that is taken from the card. */
function withOrigin(change: Change, made: readonly Change[]): Change {
  if (change.op !== "give") return change;
  const given = made.find((each) => each.op === "give" && each.who === change.who && each.item.id === change.item.id);
  return given?.op === "give" && given.was ? { ...change, was: given.was } : change;
}

/** An amount is never taken below nothing when its card is undone in its turn. */
const bounded = (change: Change): Change => (change.op === "add" && !change.mark ? { ...change, min: 0 } : change);
