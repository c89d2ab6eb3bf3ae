import { Actor } from "../documents/actor";
import { track } from "../game/activity";
import { canvas } from "../game/canvas";
import { configOf } from "../game/config";
import { fromUuid } from "../game/packs";
import { currentUser } from "../game/state";
import { dragData } from "./dom";
import { placeToken } from "./send-to-combat";

/** An actor that a GM drags from a compendium is imported, and gets a token on that square. */
async function drop(board: HTMLElement, event: DragEvent): Promise<void> {
  const [{ scene }, { type, uuid }] = [canvas, dragData(event)];
  if (!scene || type !== "Actor" || !currentUser().isGM) return;
  const { left, top, width, height } = board.getBoundingClientRect();
  const snap = (pixels: number) => Math.floor(pixels / scene.grid.size) * scene.grid.size;
  const x = snap(((event.clientX - left) / width) * scene.width);
  const y = snap(((event.clientY - top) / height) * scene.height);
  const dragged = await fromUuid(String(uuid));
  if (!(dragged instanceof Actor)) return;
  const actor = dragged.pack ? await configOf("Actor").documentClass.create(dragged.toObject()) : dragged;
  if (actor instanceof Actor) await placeToken(actor, scene, { x, y });
}

export function acceptActorDrops(board: HTMLElement): void {
  board.addEventListener("dragover", (event) => event.preventDefault());
  board.addEventListener("drop", (event) => {
    event.preventDefault();
    void track(drop(board, event));
  });
}
