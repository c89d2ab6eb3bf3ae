import assert from "node:assert/strict";
import { isApplied } from "../../../src/models/exchange";
import { cardIdFor } from "../../../src/models/request";
import { lastCommitOrder } from "../../../src/rules/core/moment";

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
  #births = new Map();
  /** Each card's latest commit, as `order` and whether it is being taken back. */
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
    const marks = this.cards()
      .filter(isApplied)
      .flatMap(({ changes }) => changes.flatMap(({ op, mark }) => (op === "mark" ? mark : [])));
    return marks.flatMap(({ id, veil = user }) => (veil === user ? [] : id));
  }

  get unfinished() {
    return this.messages.filter(({ type, system }) => type === "request" || HALF_DONE.includes(system.status));
  }

  follow({ write }, user, world) {
    this.messages = world.messages;
    if (write?.type !== "ChatMessage" || write.action === "delete") return;
    for (const { _id: id } of write.data) {
      const message = structuredClone(world.messages.findLast(({ _id }) => _id === id));
      if (message.type === "request") this.requests.set(id, { client: user.seat, message });
      else if (!message.system.intent.notice) this.#followCard(id, message.system, write.action);
    }
  }

  #followCard(id, card, action) {
    if (action === "create") this.#births.set(id, (this.#births.get(id) ?? 0) + 1);
    if (!card.order) return;
    const stage = `${lastCommitOrder(card)} ${isApplied(card)}`;
    if (this.#stages.get(id) === stage) return;
    this.#stages.set(id, stage);
    if (isApplied(card)) {
      this.commits += 1;
      if (card.revisions.length && this.replica.standing.at(-1).id !== id) this.late += 1;
      this.replica.commit(id, card);
    } else {
      this.undos += 1;
      this.replica.undo(id, card);
    }
  }

  /** An action has one card of its own. Any other request is taken once into its card, or refused on a new one. */
  checkCards() {
    assert.deepEqual(this.unfinished, [], "A request or a half-done card is left");
    const cards = this.cards();
    for (const [id, { message }] of this.requests) {
      const own = cardIdFor(id);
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
