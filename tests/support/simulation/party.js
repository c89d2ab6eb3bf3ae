import { EventEmitter } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { freeze, openTable } from "../table.js";

export const GMS = ["gm", "gm2"];
export const CLIENTS = [...GMS, "player", "player2", "player3"];

/** Only a referee that has stopped for good keeps anybody waiting this long. */
export const STALLED_MS = 120_000;

/** What a page says, or what is said of it, when it loses its connection or leaves. */
const CUT_OFF = /connection was lost|context was destroyed|has been closed|Failed to fetch|net::ERR_/;

/** Five users at a table that saves its world. It emits `changed` with each write that the server accepts. */
export class Party extends EventEmitter {
  /** The pages that are connected, by client. */
  pages = new Map();
  sockets = new Map();
  /** The last claim to the write lock. */
  referee = "";
  #away = new Map();
  #errors = [];
  #dataDir = mkdtempSync(join(tmpdir(), "asalto-simulation-"));

  constructor(world, random) {
    super();
    this.world = world;
    this.random = random;
  }

  get errors() {
    return [...this.#errors, ...this.table.errors].filter((text) => !CUT_OFF.test(text));
  }

  get absent() {
    return [...this.#away.keys()];
  }

  /** Starts a server from the saves, in place of the last one. */
  async start() {
    for (const client of CLIENTS) this.cut(client);
    await Promise.all([...this.#away.values()].map(({ left }) => left));
    this.#away.clear();
    const observer = {
      admitted: (socket, user) => this.sockets.set(user.seat, socket),
      changed: (change, ...rest) => {
        if (change.key === "asalto.referee") this.referee = String(change.value);
        this.emit("changed", change, ...rest);
      },
    };
    const old = this.table;
    this.table = await openTable({ worlds: { simulated: this.world }, dataDir: this.#dataDir, observer });
    this.#errors.push(...(old?.errors ?? []));
    await old?.close();
    for (const user of CLIENTS) await this.#connect(user, await this.table.join({ user, canvas: false }));
  }

  async #connect(client, page) {
    await page.evaluate(seedDice, this.random.between(1, 2 ** 31));
    // Nobody looks, and laying out five chat logs costs more than the game.
    await page.evaluate(() => (document.body.style.display = "none"));
    this.pages.set(client, page);
  }

  /** The server drops a client at once: whatever else it has sent is lost, and so is any reply. */
  cut(client) {
    const page = this.pages.get(client);
    if (!page) return;
    this.pages.delete(client);
    this.sockets.get(client).terminate();
    // The page may have begun to reload by itself.
    const leave = () => page.goto("about:blank");
    this.#away.set(client, { page, url: page.url(), left: leave().catch(leave) });
  }

  /** Stops a page between two of its tasks, with its socket open. Gives the function that wakes it. */
  async freeze(client) {
    const page = this.pages.get(client);
    this.pages.delete(client);
    const wake = await freeze(page);
    return async () => {
      await wake();
      this.pages.set(client, page);
    };
  }

  async reload(client) {
    const { page, url, left } = this.#away.get(client);
    this.#away.delete(client);
    await left;
    await page.goto(url);
    await page.evaluate(() => practice.settle());
    await this.#connect(client, page);
  }

  /** Starts a move, and gives a promise of its end. Somebody who is away does nothing. */
  async play([client, move, argument]) {
    const stalled = `new Promise((_, fail) => setTimeout(fail, ${STALLED_MS}, new Error("The referee never answered")))`;
    await this.pages
      .get(client)
      ?.evaluate(`Promise.race([(${move})(${JSON.stringify(argument)}), ${stalled}]).then(() => {})`)
      .catch((error) => this.#errors.push(`${client}: ${error.message}`));
  }

  async close() {
    await Promise.allSettled([...this.#away.values()].map(({ left }) => left));
    await this.table?.close();
    rmSync(this.#dataDir, { recursive: true });
  }
}

/** Runs in the page. The table's dice and ids both come from `Math.random`. */
function seedDice(seed) {
  Math.random = () => (seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0) / 2 ** 32;
}
