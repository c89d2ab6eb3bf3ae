import type { WebSocket } from "ws";
import type { Guesses } from "../common/guesses";
import { messageOf } from "../common/objects";
import { isGM } from "../common/ownership";
import type { ServerMessage, ClientRequest, Source, World } from "../common/protocol";
import { applyWrite, withId } from "../common/world";
import { checkWrite } from "./permissions";
import { loadWorld, saveWorld } from "./saves";
import { worldFromSeed, type WorldSeed } from "./seed";

/** Lets a test follow a world, and cut or slow a connection between any two writes. */
export interface Observer {
  admitted(socket: WebSocket, user: Source): void;
  /** The change is saved and broadcast, and its author has had no reply yet. */
  changed(change: ClientRequest, user: Source, world: World): void;
}

/** One world and the clients that are in it. */
export class Room {
  world: World;
  writes = 0;
  observer: Observer | undefined;
  readonly #clients = new Map<WebSocket, string>();
  readonly #seed: WorldSeed;
  readonly #guesses: Guesses;
  readonly #file: string | undefined;

  readonly #stampsMessages: boolean;

  constructor(seed: WorldSeed, guesses: Guesses, file?: string, generation = 13) {
    this.#stampsMessages = generation >= 14 && guesses.serverStampsMessages;
    this.#seed = seed;
    this.#guesses = guesses;
    this.#file = file;
    this.world = (file ? loadWorld(file) : undefined) ?? worldFromSeed(seed);
  }

  admit(socket: WebSocket, user: Source): void {
    const userId = user._id;
    if (!this.online().includes(userId)) this.#broadcast({ kind: "presence", userId, active: true });
    this.#clients.set(socket, userId);
    send(socket, { kind: "welcome", world: this.world, userId, online: this.online() });
    socket.on("message", (text: Buffer) => this.#answer(socket, userId, text.toString()));
    socket.on("error", () => socket.terminate());
    socket.on("close", () => {
      this.#clients.delete(socket);
      if (!this.online().includes(userId)) this.#broadcast({ kind: "presence", userId, active: false });
    });
    this.observer?.admitted(socket, user);
  }

  /** The ids of the users who are connected. */
  online(): string[] {
    return [...new Set(this.#clients.values())];
  }

  #answer(socket: WebSocket, userId: string, text: string): void {
    // What a client sent before it was cut off may still be in the buffer.
    if (socket.readyState !== socket.OPEN) return;
    let id = 0;
    try {
      const request = JSON.parse(text) as ClientRequest & { id: number };
      id = request.id;
      const user = withId(this.world.users, userId);
      if (!user) throw new Error(`User ${userId} is no longer in this world`);
      if (request.kind !== "ping") this.#change(request, user);
      send(socket, { kind: "reply", id });
    } catch (error) {
      send(socket, { kind: "reply", id, error: messageOf(error) });
    }
  }

  #change(request: Exclude<ClientRequest, { kind: "ping" }>, user: Source): void {
    if (request.kind === "write") {
      checkWrite(this.world, user, request.write, this.#guesses);
      const [{ action, type, data }, timestamp] = [request.write, Date.now()];
      if (this.#stampsMessages && action === "create" && type === "ChatMessage")
        for (const message of data) Object.assign(message, { timestamp });
      applyWrite(this.world, request.write);
    } else if (!isGM(user)) {
      throw new Error(`User ${String(user.seat)} lacks permission to change the world or its settings`);
    } else if (request.kind === "setting") this.world.settings[request.key] = request.value;
    else if (request.kind === "reset") this.world = worldFromSeed(this.#seed);
    else throw new Error("The request is of no known kind");
    this.writes += 1;
    this.#broadcast(request.kind === "reset" ? request : { ...request, userId: user._id });
    if (this.#file) saveWorld(this.#file, this.world);
    this.observer?.changed(request, user, this.world);
  }

  #broadcast(notice: ServerMessage): void {
    for (const socket of this.#clients.keys()) send(socket, notice);
  }
}

const send = (socket: WebSocket, notice: ServerMessage): void => socket.send(JSON.stringify(notice));
