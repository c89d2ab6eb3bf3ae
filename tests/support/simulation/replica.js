import assert from "node:assert/strict";
import { identityOf } from "../../../src/rules/core/answers";
import { resolve } from "../../../src/rules/core/resolve";
import { snapshotOf, stateOf } from "../../../src/rules/core/state";
import { MemoryLog } from "../../../src/formats/replay/playback/memory-log";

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
  /** By id. */
  combats;
  #log;

  /** `openings` has the state in each combat. */
  constructor(ruleset, openings) {
    this.ruleset = ruleset;
    this.combats = new Map(openings.map(({ combat }) => [combat.id, combat]));
    this.#log = new MemoryLog(ruleset, stateOf(openings[0]));
  }

  /** The exchanges that stand, oldest first. */
  get standing() {
    return [...this.#log.exchanges.values()];
  }

  stateIn(id) {
    const elsewhere = [...this.combats.values()].flatMap((each) => (each.id !== id && each.round ? each.members : []));
    return stateOf({ ...snapshotOf(this.#log.state), combat: this.combats.get(id) ?? null, elsewhere });
  }

  #playIn(combat, work) {
    this.#log.state = this.stateIn(combat);
    work(this.#log);
    if (this.combats.has(combat)) this.combats.set(combat, this.#log.state.combat);
  }

  /** A card's first commit, or a later one. */
  commit(id, { intent, forced, answers, needs, combat, revisions }) {
    this.#playIn(combat, (log) => {
      assert.equal(log.exchanges.has(id), revisions.length > 0, `Card ${id} was applied twice`);
      const pass = log.resolve(id, forced ? { ...intent, force: true } : intent, answers);
      const asked = pass.refusal ?? pass.needs.map(identityOf);
      assert.deepEqual(asked, needs.map(identityOf), `The rules go otherwise with ${JSON.stringify(intent)}`);
      assert.deepEqual(pass.apply(), [], `Card ${id} was corrected under others`);
    });
  }

  undo(id, { combat }) {
    this.#playIn(combat, (log) => assert(log.undo(id), `Card ${id} was undone under others, or did not stand`));
  }

  setMembers(combat, members) {
    this.combats.set(combat, { ...this.combats.get(combat), members });
  }

  /** Fails if an intent of the referee's own still has something to do. */
  checkDone(combat, intent) {
    const exchange = { id: "chore", intent, answers: [] };
    const { needs = [], changes = [] } = resolve(this.ruleset, this.stateIn(combat), exchange);
    assert.deepEqual([...needs, ...changes], [], `The referee forgot ${JSON.stringify(intent)}`);
  }
}
