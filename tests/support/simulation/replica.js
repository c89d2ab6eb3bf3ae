import assert from "node:assert/strict";
import { Draft } from "../../../src/rules/core/draft";
import { answersNotice } from "../../../src/rules/core/notice";
import { resolve } from "../../../src/rules/core/resolve";
import { snapshotOf, stateOf } from "../../../src/rules/core/state";
import { restingOn, undoChanges } from "../../../src/rules/core/undo";

const byId = (a, b) => (a.id < b.id ? -1 : 1);

/** Foundry keeps items in an order of its own, and gives a new one a picture and a name. `unseen` has marks' ids. */
export function comparable({ characters, ...rest }, unseen = []) {
  const bare = (item) => ({ ...item, host: undefined, name: item.key && !item.renamed ? "" : item.name });
  const each = characters.map((character) => ({
    ...character,
    items: character.items.map(bare).sort(byId),
    marks: character.marks.filter(({ id }) => !unseen.includes(id)).map((mark) => ({ ...mark, veil: undefined })),
  }));
  return JSON.parse(JSON.stringify({ ...rest, characters: each.sort(byId) }));
}

/** The game as the pure rules play it. It reads a card's intent and answers, and never the changes that it stored. */
export class Replica {
  /** The exchanges that stand, oldest first. */
  standing = [];
  #undone = new Set();

  constructor(ruleset, opening) {
    this.ruleset = ruleset;
    this.state = stateOf(opening);
  }

  #apply(changes) {
    this.state = stateOf(snapshotOf(new Draft(this.state, changes)));
  }

  /** `open` holds the other cards that were open at the time, with what they reserved. */
  commit(id, { intent, forced, answers }, open) {
    const reserved = open
      .flatMap(({ changes }) => changes)
      .filter((each) => each.op === "spend" || answersNotice(each));
    const exchange = { id, intent: forced ? { ...intent, force: true } : intent, answers };
    const { refusal, needs, changes, uses } = resolve(this.ruleset, new Draft(this.state, reserved), exchange);
    assert.deepEqual(refusal ?? needs, [], `The rules do not complete ${JSON.stringify(intent)}`);
    assert(!this.standing.some((past) => past.id === id), `Card ${id} was applied twice`);
    this.standing.push({ id, changes, uses });
    this.#undone.delete(id);
    this.#apply(changes);
  }

  undo(id) {
    const index = this.standing.findIndex((past) => past.id === id);
    assert(index >= 0, `Card ${id} was undone, but did not stand`);
    const [past, ...later] = this.standing.slice(index);
    assert.deepEqual(restingOn(this.state, past, later), [], `Card ${id} was undone under others`);
    this.#apply(undoChanges(this.ruleset, this.state, past, { later, isUndone: (each) => this.#undone.has(each) }));
    this.standing.splice(index, 1);
    this.#undone.add(id);
  }

  setMembers(members) {
    this.state = stateOf({ ...snapshotOf(this.state), combat: { ...this.state.combat, members } });
  }

  /** Fails if an intent of the referee's own still has something to do. */
  checkDone(intent) {
    const { needs = [], changes = [] } = resolve(this.ruleset, this.state, { id: "chore", intent, answers: [] });
    assert.deepEqual([...needs, ...changes], [], `The referee forgot ${JSON.stringify(intent)}`);
  }

  /** A card that was undone and then overridden may be open again. */
  reopen(id) {
    this.#undone.delete(id);
  }
}
