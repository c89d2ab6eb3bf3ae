import type { Actor } from "../documents/actor";
import type { TokenDocument } from "../documents/scene";
import { Hooks } from "./hooks";
import { collections, currentUser, state } from "./state";
import { strict } from "./strict";

interface Point {
  x: number;
  y: number;
}

const canvasIsOn = new URLSearchParams(location.search).get("canvas") !== "off";
const placeables = new WeakMap<TokenDocument, Token>();
let controlled: Token | undefined;

/** A token as it stands on the map. */
export class Token {
  readonly document: TokenDocument;

  constructor(document: TokenDocument) {
    this.document = document;
  }

  get id(): string {
    return this.document.id;
  }

  get name(): string {
    return this.document.name;
  }

  get actor(): Actor | null {
    return this.document.actor;
  }

  get visible(): boolean {
    return !this.document.hidden || currentUser().isGM;
  }

  get center(): Point {
    const { x, y, width, height, parent } = this.document;
    return { x: x + (width * parent.grid.size) / 2, y: y + (height * parent.grid.size) / 2 };
  }

  control(): void {
    controlled = placeables.get(this.document);
    Hooks.callAll("controlToken", this, true);
  }

  setTarget(targeted = true, { releaseOthers = true } = {}): void {
    const user = currentUser();
    for (const other of releaseOthers ? [...user.targets] : []) {
      if (other !== this) other.setTarget(false, { releaseOthers: false });
    }
    if (user.targets.has(this) === targeted) return;
    user.targets[targeted ? "add" : "delete"](this);
    Hooks.callAll("targetToken", user, this, targeted);
  }
}

export function placeableOf(document: TokenDocument): Token | null {
  if (document.parent !== canvas.scene) return null;
  const token = placeables.get(document) ?? new Token(document);
  placeables.set(document, token);
  return token;
}

const tokens = strict("canvas.tokens", {
  get placeables(): Token[] {
    return canvas.scene?.tokens.contents.flatMap((document) => placeableOf(document) ?? []) ?? [];
  },
  get controlled(): Token[] {
    return this.placeables.filter((token) => token === controlled);
  },
  get(id: string): Token | undefined {
    return this.placeables.find((token) => token.id === id);
  },
});

const grid = strict("canvas.grid", {
  /** A diagonal step counts as one square. */
  measurePath(points: Point[]): { distance: number } {
    const { size = 1, distance = 0 } = canvas.scene?.grid ?? {};
    const steps = (from: number, to: number) => Math.abs(Math.floor(to / size) - Math.floor(from / size));
    const squares = points.reduce((sum, to, index) => {
      const from = points[index - 1] ?? to;
      return sum + Math.max(steps(from.x, to.x), steps(from.y, to.y));
    }, 0);
    return strict("measurePath()", { distance: squares * distance });
  },
});

export const canvas = {
  get scene() {
    return (canvasIsOn && state.phase !== "init" && collections.scenes.active) || null;
  },
  get ready(): boolean {
    return canvas.scene !== null;
  },
  get tokens() {
    return canvas.ready ? tokens : undefined;
  },
  get grid() {
    return canvas.ready ? grid : undefined;
  },
};
