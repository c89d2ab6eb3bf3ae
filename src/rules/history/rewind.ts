import { changeCharacter, changeCombat } from "../engine/apply";
import { byCharacter, type Change, type CharacterChange, invert, isCombatChange } from "../engine/changes";
import { Draft } from "../engine/draft";
import { movedTo } from "../map/geometry";
import type { Character, Combat, State } from "../state/state";
import { characterChanges } from "./difference";
import type { Log, PlayedCard } from "./log";
import { combatAt, peopleIn, settingsAt, type Sheet } from "./moment";

/** The characters and the combats at one point of history. */
export class World {
  readonly people: Draft;
  private readonly combats: Map<string, Combat>;

  /** It starts as the present, or as a copy of another. */
  constructor(
    private readonly log: Log,
    other?: World,
  ) {
    this.people = new Draft(log.stateIn(""));
    this.combats = new Map(other?.combats);
    for (const character of other?.people.touched() ?? []) this.people.put(character);
  }

  /** A combat that has been deleted gets its rounds back from the cards. */
  combat(id: string): Combat | null {
    if (id && !this.combats.has(id))
      this.combats.set(id, this.log.stateIn(id).combat ?? { id, members: [], round: null });
    return this.combats.get(id) ?? null;
  }

  putCombat(combat: Combat | null): void {
    if (combat) this.combats.set(combat.id, combat);
  }

  apply(changes: readonly Change[]): void {
    for (const change of changes) {
      const combat = isCombatChange(change) && this.combat(change.combat);
      if (combat) this.putCombat(changeCombat(combat, change));
      else this.people.apply(change);
    }
  }

  /** The state in which a card is played here. */
  stateFor(card: PlayedCard, time: number): State {
    const { people, log } = this;
    const combat = this.combat(card.combat);
    return {
      settings: settingsAt(log.ruleset, card.moment, people.settings),
      time,
      combat: combat && combatAt(combat, card),
      elsewhere: card.moment.elsewhere,
      ground: people.ground,
      ownConditions: people.ownConditions,
      find: (id) => people.find(id),
      everyone: () => people.everyone(),
      marksOn: (id) => people.marksOn(id),
    };
  }
}

/** One card of the past as it was played, with what was typed on its characters' sheets before their next card. */
export interface Step {
  card: PlayedCard;
  time: number;
  /** Its characters as it left them, and as they were after the typing. */
  people: { left: Character; typed: Character }[];
  edits: CharacterChange[];
  /** Its combat as it left it. */
  combat: Combat | null;
}

/** Replaces the records that `known` has, and adds those that are missing. */
function overlaid<R extends { id: string }>(records: readonly R[], known: readonly R[], merge: (old: R, now: R) => R) {
  if (!known.length) return records;
  const byId = new Map(known.map((record) => [record.id, record]));
  const missing = known.filter(({ id }) => !records.some((record) => record.id === id));
  return [...records.map((record) => merge(record, byId.get(record.id) ?? record)), ...missing];
}

/** A character as a card left them. What the card doesn't know is taken from how they are at their next card. */
function asLeft(next: Character, sheet: Sheet | undefined, changes: readonly CharacterChange[]): Character {
  const blank = { id: next.id, items: [], ...(sheet && { effects: undefined, ...sheet }), marks: [] };
  const { items, marks, ...fields } = changes.reduce(changeCharacter, blank as unknown as Character);
  const given = changes.flatMap((change) => (change.op === "give" ? change.item.id : []));
  const moved = changes.findLast((change) => change.op === "place");
  return {
    ...next,
    ...fields,
    ...(next.position && moved && { position: movedTo(next.position, moved.from, moved.to) }),
    items: overlaid(next.items, items, (old, now) =>
      old === now || given.includes(now.id) ? now : { ...old, ...now },
    ),
    marks: overlaid(next.marks, marks, (_old, now) => now),
  };
}

/** Bounds matter only when a change is made: taking it back is exact. */
const exactInverse = (changes: readonly Change[]) =>
  invert(changes).map((change) => (change.op === "add" ? { ...change, min: undefined, max: undefined } : change));

/**
 * Takes the cards from a stamp on back in memory, newest first. Whatever differs from what a card left has been typed
 * since, and is kept as an edit that follows it. Somebody who has been deleted comes back from their sheet.
 */
export function rewind(log: Log, stamp: number): { past: World; steps: Step[] } {
  const past = new World(log);
  let { time } = past.people;
  const steps = log
    .since(stamp)
    .toReversed()
    .map((card): Step => {
      const { moment, changes } = card;
      const sheets = new Map(moment.sheets?.map((sheet) => [sheet.id, sheet]));
      const own = byCharacter(changes);
      const people = peopleIn(card).flatMap((who) => {
        const sheet = sheets.get(who);
        const typed = past.people.find(who) ?? (sheet && asLeft({ ...sheet, marks: [] }, sheet, own.get(who) ?? []));
        return typed ? { left: asLeft(typed, sheet, own.get(who) ?? []), typed } : [];
      });
      const edits = people.flatMap(({ left, typed }) => characterChanges(left, typed));
      const combat = past.combat(card.combat);
      for (const { left } of people) past.people.put(left);
      past.apply(exactInverse(changes));
      time = moment.time ?? changes.find((change) => change.op === "time")?.from ?? time;
      return { card, time, people, edits, combat };
    });
  return { past, steps: steps.reverse() };
}
