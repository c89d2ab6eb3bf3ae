import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer, type IncomingMessage } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { WebSocketServer } from "ws";
import { chooseGuesses, type GuessChoice } from "../common/guesses";
import type { TableInfo } from "../common/protocol";
import * as preparedWorlds from "../worlds/index";
import { respond, serveFile } from "./files";
import { answerJoin, seatOf } from "./join";
import { Room, type Observer } from "./room";
import type { WorldSeed } from "./seed";

export interface PracticeOptions {
  /** 0 takes any free port. */
  port: number;
  /** Without it, the worlds live in memory. */
  dataDir?: string;
  systemDir: string;
  clientDir: string;
  generation?: 13 | 14;
  routePrefix?: string;
  guesses?: GuessChoice;
  worlds?: Record<string, WorldSeed>;
  observer?: Observer;
  /** The files' `Cache-Control`. By default a browser asks for each one every time. */
  cache?: string;
}

export interface Practice {
  /** Ends with a slash. */
  url: string;
  /** How many changes the server has accepted. */
  readonly writes: number;
  close(): Promise<void>;
}

/** One page draws all of these. */
const PAGES = ["", "join", "game"];

export async function startPractice(options: PracticeOptions): Promise<Practice> {
  const { dataDir, systemDir, clientDir, cache, generation = 13, routePrefix = "" } = options;
  const { id: system } = JSON.parse(await readFile(join(systemDir, "system.json"), "utf8")) as { id: string };
  const guesses = chooseGuesses(options.guesses);
  const base = ["", ...routePrefix.split("/").filter(Boolean), ""].join("/");
  const rooms = new Map<string, Room>();
  for (const [id, seed] of Object.entries<WorldSeed>(options.worlds ?? preparedWorlds)) {
    const room = new Room(seed, guesses, dataDir && join(dataDir, `${id}.json`), generation);
    room.observer = options.observer;
    rooms.set(id, room);
  }
  const describe = (): TableInfo => ({
    system,
    generation,
    guesses,
    worlds: [...rooms].map(([id, { world }]) => ({
      id,
      title: world.title,
      seats: world.users.map(seatOf),
    })),
  });

  const server = createServer((request, response) => {
    if (!isLocal(request)) return respond(response, 403, "The practice table answers only its own pages");
    const { path, query } = addressOf(request);
    const room = rooms.get(query.get("world") ?? "");
    const systemBase = `${base}systems/${system}/`;
    if (path === `${base}join.json` && room) void answerJoin(request, response, room);
    else if (request.method !== "GET") respond(response, 405, "Only GET is allowed");
    else if (path === `${base}table.json`) respond(response, 200, JSON.stringify(describe()), ".json");
    else if (path.startsWith(systemBase)) void serveFile(response, systemDir, path.slice(systemBase.length), cache);
    else if (PAGES.some((page) => path === base + page)) void serveFile(response, clientDir, "index.html", cache);
    else if (path.startsWith(base)) void serveFile(response, clientDir, path.slice(base.length), cache);
    else respond(response, 404, "Not found");
  });

  const sockets = new WebSocketServer({ noServer: true });
  server.on("upgrade", (request, socket, head) => {
    const { path, query } = addressOf(request);
    const room = rooms.get(query.get("world") ?? "");
    const user = room?.world.users.find((each) => seatOf(each) === query.get("user"));
    if (isLocal(request) && path === `${base}socket` && room && user) {
      sockets.handleUpgrade(request, socket, head, (client) => room.admit(client, user));
    } else socket.on("error", () => socket.destroy()).end("HTTP/1.1 403 Forbidden\r\nConnection: close\r\n\r\n");
  });

  await once(server.listen(options.port, "127.0.0.1"), "listening");
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}${base}`,
    get writes() {
      return [...rooms.values()].reduce((sum, room) => sum + room.writes, 0);
    },
    async close() {
      const closed = new Promise((resolve) => server.close(resolve));
      for (const client of sockets.clients) client.terminate();
      server.closeAllConnections();
      await closed;
    },
  };
}

function addressOf({ url = "" }: IncomingMessage): { path: string; query: URLSearchParams } {
  const [path = "", query] = url.split("?");
  return { path, query: new URLSearchParams(query) };
}

/** A seat's address needs no password, so another site must not reach the table through the user's browser. */
function isLocal({ headers: { host = "", origin } }: IncomingMessage): boolean {
  return /^(127\.0\.0\.1|localhost)(:\d+)?$/.test(host) && (origin === undefined || origin === `http://${host}`);
}
