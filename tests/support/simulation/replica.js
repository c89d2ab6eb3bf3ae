import assert from "node:assert/strict";
import { playedCardOf } from "../../../src/models/messages/exchange";
import { changeCombat } from "../../../src/rules/engine/apply";
import { isCombatChange } from "../../../src/rules/engine/changes";
import { identityOf } from "../../../src/rules/engine/answers";
import { resolve } from "../../../src/rules/engine/resolve";
import { snapshotOf, stateOf } from "../../../src/rules/state/state";
import { MemoryLog } from "../../../src/formats/replay/playback/memory-log";

const byId = (a, b) => (a.id < b.id ? -1 : 1);

/** A token stands on whole pixels, and the rules may stop it between two. */
function inPixels({ x, y, ...rest }, { distance, size }) {
  const [across, down] = [x, y].map((metres) => Math.round(metres / (distance / size)));
  return { ...rest, across, down };
}

/** Foundry keeps items in an order of its own, and gives a new one a picture and a name. `unseen` has marks' ids. */
export function comparable({ characters, ...rest }, grid, unseen = []) {
  const bare = (item) => ({ ...item, host: undefined, name: item.key && !item.renamed ? "" : item.name });
  const each = characters.map((character) => ({
    ...character,
    // The scenes and the combats give these, and the rules never change them.
    places: undefined,
    position: character.position && inPixels(character.position, grid),
    items: character.items.map(bare).sort(byId),
    marks: character.marks.filter(({ id }) => !unseen.includes(id)).map((mark) => ({ ...mark, veil: undefined })),
  }));
  return JSON.parse(JSON.stringify({ ...rest, characters: each.sort(byId) }));
}

/** A log of several fights. Its `state` is in one of them at a time. */
class FightsLog extends MemoryLog {
  constructor(ruleset, openings) {
    super(ruleset, stateOf(openings[0]));
    this.combats = new Map(openings.map(({ combat }) => [combat.id, combat]));
  }

  stateIn(id) {
    const elsewhere = [...this.combats.values()].flatMap((each) => (each.id !== id && each.round ? each.members : []));
    return stateOf({ ...snapshotOf(this.state), combat: this.combats.get(id) ?? null, elsewhere });
  }

  write(changes) {
    super.write(changes);
    for (const change of changes.filter(isCombatChange))
      this.combats.set(change.combat, changeCombat(this.combats.get(change.combat), change));
  }
}

/** The game as the pure rules play it. It reads a card's intent and answers, and never the changes that it stored. */
export class Replica {
  /** `openings` has the state in each combat. */
  constructor(ruleset, openings) {
    this.ruleset = ruleset;
    this.log = new FightsLog(ruleset, openings);
  }

  /** By id. */
  get combats() {
    return this.log.combats;
  }

  /** The cards that stand, oldest first. */
  get standing() {
    return [...this.log.cards.values()].filter(({ isVoid }) => !isVoid);
  }

  stateIn(id) {
    return this.log.stateIn(id);
  }

  /** Applies a revision. The later cards must have come out as the referee has stored them. */
  #apply(revision, stored, what) {
    assert.equal(revision.refusal, undefined, `The rules refuse ${what}`);
    revision.apply();
    for (const { card } of revision.rewritten) {
      const { status, needs } = stored(card.id);
      assert.deepEqual(
        [!!card.isVoid, card.needs.map(identityOf)],
        [status === "void", needs.map(identityOf)],
        `After ${what}, the rules go otherwise with ${JSON.stringify(card.intent)}`,
      );
    }
    return revision;
  }

  /** A card's first commit, or a later one. `stored` gives any card as it now is. */
  commit(id, stored) {
    const { stamp, revised, needs } = stored(id);
    const { intent, answers, veil, combat } = playedCardOf(id, stored(id));
    const old = this.log.cards.get(id);
    assert.equal(!!old, revised > stamp, `Card ${id} was applied twice`);
    this.log.state = this.stateIn(combat);
    const revision = old
      ? this.log.revise({ ...old, intent }, answers, laterAnswers(id, stored))
      : this.log.declare({ id, intent, answers, veil });
    const what = JSON.stringify(intent);
    assert.deepEqual(revision.refusal ?? revision.card.needs.map(identityOf), needs.map(identityOf), what);
    return this.#apply(revision, stored, what);
  }

  undo(ids, stored) {
    const cards = ids.map((id) => this.log.cards.get(id) ?? assert.fail(`Card ${id} was undone, and did not stand`));
    return this.#apply(this.log.undo(cards, laterAnswers("", stored)), stored, `the undo of ${ids}`);
  }

  delete(id) {
    if (this.log.cards.has(id)) this.log.delete(this.log.cards.get(id));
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

/** A later card's new dice and choices are those that the referee has stored on it. */
const laterAnswers =
  (own, stored) =>
  ({ card, need }) =>
    card === own ? undefined : stored(card).answers.find((answer) => identityOf(answer) === identityOf(need));
