import assert from "node:assert/strict";
import { isApplied } from "../../../src/models/messages/exchange";
import { cardIdFor } from "../../../src/models/messages/request";

const HALF_DONE = ["committing", "undoing"];

/** Follows the writes that the server accepts, and plays each commit and undo on the replica as it happens. */
export class Record {
  /** Every request that reached the server, by id. */
  requests = new Map();
  messages = [];
  commits = 0;
  undos = 0;
  /** Answers and corrections that came after a later exchange. */
  late = 0;
  /** Commits that played two or more later cards again, and those that had to be applied to the present. */
  rewrites = 0;
  inPresent = 0;
  /** The cards that were lines of a squad's order. */
  lines = 0;
  /** The marks of secret rolls, by id, with their veils. */
  #veils = new Map();
  #births = new Map();
  /** Each card's latest commit. */
  #stages = new Map();

  constructor(replica) {
    this.replica = replica;
  }

  /** The cards in a state, or in any, oldest first. */
  cards(...statuses) {
    const cards = this.messages
      .filter(({ type }) => type === "card")
      .map(({ _id, system }) => ({ id: _id, ...system }));
    return cards.filter(({ status }) => !statuses.length || statuses.includes(status));
  }

  /** The ids of the marks that secret rolls have left, and that this player may not know of. */
  veiledFrom(user) {
    return [...this.#veils].flatMap(([id, veil]) => (veil === user ? [] : id));
  }

  get unfinished() {
    return this.messages.filter(({ type, system }) => type === "request" || HALF_DONE.includes(system.status));
  }

  follow({ write }, user, world) {
    this.messages = world.messages;
    if (write?.type !== "ChatMessage") return;
    const ids = write.data.map(({ _id }) => _id);
    if (write.action === "delete") return ids.forEach((id) => this.replica.delete(id));
    const messageAt = (id) => world.messages.findLast(({ _id }) => _id === id);
    const stored = (id) => structuredClone(messageAt(id).system);
    for (const id of ids.filter((each) => messageAt(each).type === "request"))
      this.requests.set(id, { client: user.seat, message: structuredClone(messageAt(id)) });
    const cards = ids.filter((id) => messageAt(id).type === "card" && !stored(id).intent.notice);
    for (const id of write.action === "create" ? cards : []) this.#births.set(id, (this.#births.get(id) ?? 0) + 1);
    const moved = cards.filter((id) => this.#hasMoved(id, stored(id)));
    const undone = moved.filter((id) => stored(id).status === "undoing");
    this.undos += undone.length;
    if (undone.length) this.#count(this.replica.undo(undone, stored));
    // The rest of an update are the later cards that its first has played again.
    else for (const id of write.action === "create" ? moved : moved.slice(0, 1)) this.#commit(id, stored);
  }

  /** Whether a card has had a commit since it was last seen. */
  #hasMoved(id, { revised, changes }) {
    for (const { op, mark } of changes) if (op === "mark" && "veil" in mark) this.#veils.set(mark.id, mark.veil);
    const moved = revised > (this.#stages.get(id) ?? 0);
    this.#stages.set(id, revised);
    return moved;
  }

  #commit(id, stored) {
    const { stamp, revised, squad } = stored(id);
    this.commits += 1;
    if (revised > stamp && this.replica.standing.at(-1).id !== id) this.late += 1;
    if (revised === stamp && squad) this.lines += 1;
    this.#count(this.replica.commit(id, stored));
  }

  #count({ rewritten, inPresent }) {
    if (rewritten.length > 1) this.rewrites += 1;
    if (inPresent) this.inPresent += 1;
  }

  /** After the log is cleared, only the requests whose cards are left can be told from new ones. */
  forgetCleared() {
    const cards = this.cards();
    const left = new Set([...this.messages.map(({ _id }) => _id), ...cards.flatMap(({ requests }) => requests)]);
    for (const id of this.requests.keys()) if (!left.has(id) && !left.has(cardIdFor(id))) this.requests.delete(id);
    this.#births.clear();
  }

  /** An action has one card of its own. Any other request is taken once into its card, or refused on a new one. */
  checkCards() {
    assert.deepEqual(this.unfinished, [], "A request or a half-done card is left");
    const cards = this.cards();
    for (const [id, { message }] of this.requests) {
      const [own, { kind }] = [cardIdFor(id), message.system.request];
      if (kind === "order")
        assert(
          this.messages.some(({ _id }) => _id === own),
          "An order has been lost",
        );
      if (["order", "undoOrder", "haltOrder"].includes(kind)) continue;
      const holders = cards.flatMap((card) => (card.id === own ? [own] : card.requests.filter((each) => each === id)));
      assert.equal(holders.length, 1, `${holders.length} cards hold ${JSON.stringify(message.system.request)}`);
    }
    assert.deepEqual(
      [...this.#births].filter(([, count]) => count > 1),
      [],
      "A card was made twice",
    );
    assert.deepEqual(
      cards
        .filter(isApplied)
        .map(({ id }) => id)
        .sort(),
      this.replica.standing.map(({ id }) => id).sort(),
    );
  }
}
