import type { Actor } from "../documents/actor";
import type { Bar, TokenDocument } from "../documents/scene";
import { Hooks } from "./hooks";
import { Graphics, layerChildren, stage } from "./pixi";
import { collections, currentUser, state } from "./state";
import { missing, strict } from "./strict";

interface Point {
  x: number;
  y: number;
  elevation?: number;
}

export interface ShownBar extends Bar {
  name: string;
  onHover: boolean;
}

const DISPLAY = { CONTROL: 10, OWNER_HOVER: 20, HOVER: 30, OWNER: 40, ALWAYS: 50 };
const DIAGONALS = { EQUIDISTANT: 0, EXACT: 1 };

function barsOf(token: TokenDocument): ShownBar[] {
  const mode = token.displayBars;
  const forAll = mode === DISPLAY.HOVER || mode === DISPLAY.ALWAYS;
  if (!forAll && !(mode && token.isOwner)) return [];
  return (["bar1", "bar2"] as const).flatMap((name) => {
    const { attribute, value, max } = token[name];
    const kept =
      value === undefined ? null : { type: "bar" as const, attribute: attribute ?? "", value, max, editable: false };
    const bar = state.generation === 14 ? kept : token.getBarAttribute(name);
    return bar?.type === "bar" && bar.max !== undefined ? { ...bar, name, onHover: mode < DISPLAY.OWNER } : [];
  });
}

/** On a scene that uses sight, a player sees through the tokens that they observe, unless those are hidden. */
const givesSight = (token: TokenDocument) =>
  token.sight.enabled && !token.hidden && token.testUserPermission(currentUser(), "OBSERVER");

export function userSeesMap(): boolean {
  const { scene } = canvas;
  return !!scene && (currentUser().isGM || !scene.tokenVision || scene.tokens.some(givesSight));
}

/** A token is seen if its centre is, or a point a quarter of a square from it. */
function isSeenFrom(eye: TokenDocument, token: TokenDocument): boolean {
  const [from, { x, y }, { walls, grid }] = [eye.getCenterPoint(eye), token.getCenterPoint(token), token.parent];
  const offsets = [0, -grid.size / 4, grid.size / 4];
  const isClear = (to: Point) => !walls.some((wall) => wall._stops("sight", from, to, eye.level));
  return (
    eye.level === token.level && offsets.some((right) => offsets.some((down) => isClear({ x: x + right, y: y + down })))
  );
}

const ANIMATION_MS = 400;

const canvasIsOn = new URLSearchParams(location.search).get("canvas") !== "off";
const placeables = new WeakMap<TokenDocument, Token>();
const controlled = new Set<Token>();

/** A token as it stands on the map. */
export class Token {
  readonly document: TokenDocument;
  #bars: ShownBar[] | undefined;

  constructor(document: TokenDocument) {
    this.document = document;
  }

  /** The bars as they were last drawn. Only a change to the token or its actor, or `refreshBars`, reads them again. */
  get _bars(): ShownBar[] {
    return (this.#bars ??= barsOf(this.document));
  }

  readonly renderFlags = strict("renderFlags", {
    set: (flags: Record<string, boolean>): void => {
      for (const flag of Object.keys(flags)) if (flag !== "refreshBars") missing(`the render flag ${flag}`);
      const drawn = this.#bars;
      this.#bars = undefined;
      if (drawn && JSON.stringify(drawn) !== JSON.stringify(this._bars)) Hooks.callAll("refreshToken", this);
    },
  });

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
    const { hidden, parent: scene } = this.document;
    if (currentUser().isGM || hidden || !scene.tokenVision) return currentUser().isGM || !hidden;
    return scene.tokens.some((eye) => givesSight(eye) && isSeenFrom(eye, this.document));
  }

  #left?: { origin: Point; at: number };

  _animateFrom(origin: Point): void {
    this.#left = { origin, at: performance.now() };
  }

  /** It lags while the token is on its way. */
  get center(): Point {
    const isOnItsWay = this.#left && performance.now() - this.#left.at < ANIMATION_MS;
    return this.document.getCenterPoint((isOnItsWay && this.#left?.origin) || this.document);
  }

  control({ releaseOthers = true } = {}): void {
    if (releaseOthers) controlled.clear();
    controlled.add(this);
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
    return this.placeables.filter((token) => controlled.has(token));
  },
  get(id: string): Token | undefined {
    return this.placeables.find((token) => token.id === id);
  },
  addChild(child: Graphics): Graphics {
    layerChildren.add(child);
    return child;
  },
});

const grid = strict("canvas.grid", {
  /** Counts squares, by the world's rule for diagonals or else the manifest's. With neither, a diagonal step is one. */
  measurePath(points: Point[]): { distance: number } {
    const { size = 1, distance = 1 } = canvas.scene?.grid ?? {};
    const rule = state.world.settings["core.gridDiagonals"] ?? state.manifest.grid?.diagonals ?? DIAGONALS.EQUIDISTANT;
    if (rule !== DIAGONALS.EQUIDISTANT && rule !== DIAGONALS.EXACT)
      missing(`the diagonal rule ${JSON.stringify(rule)}`);
    const length = rule === DIAGONALS.EXACT ? Math.hypot : Math.max;
    const steps = (from: number, to: number) => Math.abs(Math.floor(to / size) - Math.floor(from / size));
    const squares = points.reduce((sum, to, index) => {
      const from = points[index - 1] ?? to;
      const climb = Math.abs((to.elevation ?? 0) - (from.elevation ?? 0)) / distance;
      return sum + length(steps(from.x, to.x), steps(from.y, to.y), climb);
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
  get stage() {
    return canvas.ready ? stage : undefined;
  },
  get grid() {
    return canvas.ready ? grid : undefined;
  },
};
