import type { WebSocket } from "ws";
import type { Guesses } from "../common/guesses";
import { messageOf } from "../common/objects";
import { isGM } from "../common/ownership";
import type { Notice, Request, Source, World } from "../common/protocol";
import { applyWrite, withId } from "../common/world";
import { checkWrite } from "./permissions";
import { loadWorld, saveWorld } from "./saves";
import { growWorld, type WorldSeed } from "./seed";

/** One world and the clients that are in it. */
export class Room {
  world: World;
  writes = 0;
  readonly #clients = new Map<WebSocket, string>();
  readonly #seed: WorldSeed;
  readonly #guesses: Guesses;
  readonly #file: string | undefined;

  constructor(seed: WorldSeed, guesses: Guesses, file?: string) {
    this.#seed = seed;
    this.#guesses = guesses;
    this.#file = file;
    this.world = (file ? loadWorld(file) : undefined) ?? growWorld(seed);
  }

  admit(socket: WebSocket, userId: string): void {
    if (!this.#online().includes(userId)) this.#broadcast({ kind: "presence", userId, active: true });
    this.#clients.set(socket, userId);
    send(socket, { kind: "welcome", world: this.world, userId, online: this.#online() });
    socket.on("message", (text: Buffer) => this.#answer(socket, userId, text.toString()));
    socket.on("error", () => socket.terminate());
    socket.on("close", () => {
      this.#clients.delete(socket);
      if (!this.#online().includes(userId)) this.#broadcast({ kind: "presence", userId, active: false });
    });
  }

  #online(): string[] {
    return [...new Set(this.#clients.values())];
  }

  #answer(socket: WebSocket, userId: string, text: string): void {
    let id = 0;
    try {
      const request = JSON.parse(text) as Request & { id: number };
      id = request.id;
      const user = withId(this.world.users, userId);
      if (!user) throw new Error(`User ${userId} is no longer in this world`);
      if (request.kind !== "ping") this.#change(request, user);
      send(socket, { kind: "reply", id });
    } catch (error) {
      send(socket, { kind: "reply", id, error: messageOf(error) });
    }
  }

  #change(request: Exclude<Request, { kind: "ping" }>, user: Source): void {
    if (request.kind === "write") {
      checkWrite(this.world, user, request.write, this.#guesses);
      applyWrite(this.world, request.write);
    } else if (!isGM(user)) {
      throw new Error(`User ${String(user.seat)} lacks permission to change the world or its settings`);
    } else if (request.kind === "setting") this.world.settings[request.key] = request.value;
    else if (request.kind === "reset") this.world = growWorld(this.#seed);
    else throw new Error("The request is of no known kind");
    this.writes += 1;
    this.#broadcast(request.kind === "reset" ? request : { ...request, userId: user._id });
    if (this.#file) saveWorld(this.#file, this.world);
  }

  #broadcast(notice: Notice): void {
    for (const socket of this.#clients.keys()) send(socket, notice);
  }
}

const send = (socket: WebSocket, notice: Notice): void => socket.send(JSON.stringify(notice));
