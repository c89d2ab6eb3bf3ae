import assert from "node:assert/strict";
import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { seedId } from "../../../practice/server/seed.ts";
import * as prepared from "../../../practice/worlds/index.ts";
import { cdg } from "../../../src/rules/cdg";
import { snapshotOf } from "../../../src/rules/state/state";
import { d6 } from "../../../src/rules/d6";
import { randomFrom } from "../random-play.js";
import {
  answerAll,
  changeCombatants,
  clearLog,
  knock,
  orderFor,
  rewritingMove,
  randomMove,
  sendAgain,
} from "./moves.js";
import { GMS, Party, CLIENTS, STALLED_MS } from "./party.js";
import { Record } from "./record.js";
import { comparable, Replica } from "./replica.js";

/** How long a write of the old referee's is held up after the new one has claimed the write lock. */
const LAG_MS = 900;

/** The third player shares the first one's character, so that two owners can act at once. Two copies of him fight apart. */
function worldFor(ruleset) {
  const world = structuredClone(prepared[ruleset]);
  world.actors[0].ownership[seedId("player3")] = 3;
  const others = ["one", "two"].map((name) => ({ ...structuredClone(world.actors[0]), _id: seedId(name), name }));
  world.actors.push(...others);
  world.combats.push({ _id: seedId("other"), combatants: others.map(({ _id }) => ({ actorId: _id })) });
  return world;
}

class Run {
  faults = { cuts: 0, midCommit: 0, handovers: 0, repeats: 0, restarts: 0, freezes: 0, clears: 0, crashes: 0 };

  constructor(ruleset, seed) {
    this.ruleset = { d6, cdg }[ruleset];
    this.random = randomFrom(seed);
    this.party = new Party(worldFor(ruleset), this.random);
  }

  async open() {
    await this.party.start();
    const { states } = await this.party.pages.get("gm").evaluate(viewOfClient);
    this.first = states[0].combat;
    this.record = new Record(new Replica(this.ruleset, states));
    this.party.on("changed", (...change) => {
      try {
        this.record.follow(...change);
      } catch (error) {
        this.failure ??= error;
      }
    });
  }

  #owners = (who) => {
    const actor = this.party.world.actors.find(({ _id }) => who === `Actor.${_id}`);
    return CLIENTS.filter((client) => actor?.ownership[seedId(client)]);
  };

  /** Several users act at once. */
  #burst({ answering = true } = {}) {
    const context = { record: this.record, gms: GMS, owners: this.#owners, answering };
    const moves = Array.from({ length: this.random.between(1, 4) }, () => randomMove(context, this.random));
    return Promise.all(moves.map((move) => this.party.play(move)));
  }

  /** Waits until the referee has nothing left, if there is a GM to be one. */
  async #drained() {
    while (this.record.unfinished.length && GMS.some((client) => this.party.pages.has(client))) {
      await once(this.party, "changed", { signal: AbortSignal.timeout(STALLED_MS) }).catch(() =>
        assert.fail(`The referee has stopped at ${JSON.stringify(this.record.unfinished[0].system)}`),
      );
    }
    if (this.failure) throw this.failure;
  }

  /** Plays until a seeded number of writes have been accepted, and strikes before the last one's reply. */
  async #strike(fault) {
    let left = this.random.between(2, 14);
    const { promise: struck, resolve } = withResolvers();
    const count = (_change, { client }) => {
      if (--left > 0) return;
      this.party.off("changed", count);
      if (this.record.cards("committing", "undoing").length) this.faults.midCommit += 1;
      fault(client);
      resolve();
    };
    this.party.on("changed", count);
    let moves;
    while (left > 0) await Promise.race([(moves = this.#burst()), struck]);
    return { moves };
  }

  async #everybodyBack() {
    for (const client of this.party.absent) await this.party.reload(client);
  }

  async play() {
    await this.#burst();
    await this.#drained();
  }

  /** Mostly it is the writer who is cut off, and so mostly the referee. */
  async cut() {
    this.faults.cuts += 1;
    const others = this.random.pick([[], [], GMS, [this.random.pick(CLIENTS)]]);
    const { moves } = await this.#strike((writer) => [writer, ...others].forEach((client) => this.party.cut(client)));
    await moves;
    await this.play();
    await Promise.all([this.#everybodyBack(), this.#burst()]);
  }

  /** The first GM comes back while the second is writing over a slow link. */
  async handOver() {
    this.faults.handovers += 1;
    this.party.cut("gm");
    await this.play();
    const slow = this.party.sockets.get("gm2");
    const { moves } = await this.#strike(() => slow.pause());
    const more = this.#burst();
    const release = async (change) => {
      if (change.key !== "asalto.referee") return;
      this.party.off("changed", release);
      await sleep(LAG_MS);
      slow.resume();
    };
    this.party.on("changed", release);
    await Promise.all([this.party.reload("gm"), moves, more]);
  }

  /** The referee's tab freezes in mid-work, the second GM takes over, and the first wakes with old news. */
  async freeze() {
    this.faults.freezes += 1;
    await this.#drained();
    const [client] = GMS.filter((each) => this.party.referee.startsWith(seedId(each)));
    let frozen;
    const { moves } = await this.#strike(() => (frozen = this.party.freeze(client)));
    const wake = await frozen;
    await this.party.play(knock("player"));
    await this.play();
    await Promise.all([wake(), moves, this.#burst()]);
  }

  /** Nobody answers until some cards are open under later ones, and then all are answered, newest first. */
  async answerLate() {
    const { record } = this;
    for (let tries = 0; tries < (record.late ? 20 : 200) && record.cards("open").length < 3; tries++)
      await this.#burst({ answering: false });
    await this.#drained();
    for (const card of record.cards("open").reverse()) await this.party.play(answerAll(card, this.random));
  }

  /** The GM clears the log over open cards and a running order, and they must still be there. */
  async clear() {
    const { record, party } = this;
    for (let tries = 0; tries < 20 && record.cards("open").length < 2; tries++) await this.#burst({ answering: false });
    const order = orderFor(record.replica.stateIn(this.first.id), this.random);
    if (order)
      await party.play(["gm", (request) => ChatMessage.create({ type: "request", system: { request } }), order]);
    await this.check();
    const waiting = () =>
      record.messages.flatMap(({ _id, system }) => (system.status === "open" || system.running ? _id : []));
    const before = waiting();
    await party.play(clearLog(this.random.pick(GMS)));
    await party.table.settled();
    this.faults.clears += 1;
    assert.deepEqual(waiting(), before, "Clearing the log has lost something that was waiting");
    record.forgetCleared();
    for (const card of record.cards("open")) await party.play(answerAll(card, this.random));
  }

  /** The referee is cut off after the first write of a commit that rewrites several cards, then the second, and so on. */
  async crash() {
    const { record, party } = this;
    for (let writes = 1, tries = 0; tries < 60; tries++) {
      await this.check();
      const move = rewritingMove(record.replica, this.random, "gm2");
      if (!move) {
        await this.play();
        continue;
      }
      const [client] = GMS.filter((each) => party.referee.startsWith(seedId(each)));
      let left = writes + 1;
      const { rewrites } = record;
      const count = () => --left === 0 && party.cut(client);
      party.on("changed", count);
      await party.play(move);
      await this.#drained();
      await party.table.settled();
      party.off("changed", count);
      if (left > 0 && record.rewrites > rewrites) return;
      if (left > 0) continue;
      this.faults.crashes += 1;
      writes += 1;
      await this.#everybodyBack();
    }
  }

  async restart() {
    this.faults.restarts += 1;
    await this.#strike(() => CLIENTS.forEach((client) => this.party.cut(client)));
    await this.party.start();
  }

  /** Somebody leaves the combat or comes back, and both GMs are cut off before either hears of it. */
  async comeOrGo() {
    const { party } = this;
    const { id: combat, members } = this.first;
    const { replica } = this.record;
    await party.table.settled();
    const returns = replica.combats.get(combat).members.length < members.length;
    const cut = (change) => change.write?.type === "Combatant" && GMS.forEach((client) => party.cut(client));
    party.on("changed", cut);
    replica.setMembers(combat, returns ? members : members.slice(0, -1));
    await party.play(changeCombatants(returns && party.world.combats[0].combatants.at(-1)));
    party.off("changed", cut);
    this.faults.cuts += 1;
    await this.#everybodyBack();
    await party.play(knock("player"));
    await this.#drained();
    if (replica.combats.get(combat).round)
      replica.checkDone(combat, { do: returns ? "join" : "leave", who: members.slice(-1) });
  }

  /** Requests that were dealt with long ago arrive again, and must change nothing. */
  async repeat() {
    while (!this.record.requests.size) await this.play();
    await this.#drained();
    const cards = () => JSON.stringify(this.record.cards().filter(({ intent }) => !intent.notice));
    const before = cards();
    const requests = [...this.record.requests.values()];
    const aboutCards = requests.filter(({ message }) => message.system.request.kind !== "act");
    const again = [requests, aboutCards, aboutCards].flatMap((list) => this.random.pick(list) ?? []);
    this.faults.repeats += again.length;
    for (const request of again) await this.party.play(sendAgain(request));
    await this.#drained();
    assert(cards() === before, `A second arrival changed a card: ${JSON.stringify(again)}`);
  }

  async check() {
    await this.#drained();
    await this.party.table.settled();
    await this.#drained();
    assert.deepEqual(this.party.errors, []);
    this.record.checkCards();
    const { replica } = this.record;
    const [{ grid }] = this.party.world.scenes;
    const replayed = [...replica.combats.keys()].map((combat) => snapshotOf(replica.stateIn(combat)));
    const log = this.record.cards().flatMap(({ id, status, intent }) => (intent.notice ? [] : `${id} ${status}`));
    for (const [client, page] of this.party.pages) {
      const { states, cards } = await page.evaluate(viewOfClient);
      const unseen = GMS.includes(client) ? [] : this.record.veiledFrom(seedId(client));
      assert.deepEqual(
        states.map((state) => comparable(state, grid)),
        replayed.map((state) => comparable(state, grid, unseen)),
      );
      const whispersKept = cards.length < log.length && process.env.ASALTO_GUESSES === "flipped";
      const expected = whispersKept ? log.filter((card) => cards.includes(card)) : log;
      assert.deepEqual(cards.sort(), expected.toSorted(), `The log of ${client} is not the server's`);
    }
  }
}

function withResolvers() {
  let resolve;
  const promise = new Promise((given) => (resolve = given));
  return { promise, resolve };
}

/** Runs in the page. */
const viewOfClient = () => ({
  states: game.combats.map(({ combatants }) => game.asalto.state(combatants.contents[0].actor.uuid)),
  cards: game.messages.contents.flatMap(({ id, type, system }) =>
    type === "squad" || system.intent?.notice ? [] : `${id} ${system.status}`,
  ),
});

/** Every kind comes once before any repeats, and even the shortest run has them all. */
const FAULTS = [
  "cut",
  "answerLate",
  "crash",
  "handOver",
  "clear",
  "repeat",
  "freeze",
  "restart",
  "comeOrGo",
  "cut",
  "answerLate",
  "cut",
  "comeOrGo",
  "repeat",
  "cut",
];

/**
 * Plays until `exchanges` have been applied, with a fault for every `calm` of them. It throws at the first thing that
 * is lost or doubled. The seed fixes the users' choices and the faults, but not how the clients' writes interleave.
 */
export async function simulate({ ruleset, seed, exchanges, calm = 10, onCheck }) {
  const run = new Run(ruleset, seed);
  try {
    await run.open();
    const { record } = run;
    for (let turn = 0; record.commits < exchanges || turn < new Set(FAULTS).size; turn++) {
      const until = Math.min(exchanges, record.commits + calm);
      while (record.commits < until) await run.play();
      await run[FAULTS[turn % FAULTS.length]]();
      await run.check();
      onCheck?.(record.commits);
    }
    return {
      exchanges: record.commits,
      undos: record.undos,
      late: record.late,
      rewrites: record.rewrites,
      inPresent: record.inPresent,
      lines: record.lines,
      ...run.faults,
    };
  } finally {
    await run.party.close();
  }
}
