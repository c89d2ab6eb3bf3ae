import { isElement } from "../../platform/dom";
import type { Id } from "../../rules/state/state";
import { characterAt } from "../views";

/** A soldier may be dropped on a new superior, or on a side's heading for none. */
export function watchDragging(root: HTMLElement, assign: (who: Id, superior?: Id) => void): void {
  let dragged: Id | undefined;
  let over: Element | null = null;

  function hover(target: EventTarget | null) {
    over?.classList.remove("over");
    const another = dragged && isElement(target) && characterAt(target) !== dragged;
    over = another ? target.closest("[data-drop]") : null;
    over?.classList.add("over");
    return over;
  }

  root.addEventListener("dragstart", ({ target, dataTransfer }) => {
    dragged = characterAt(target);
    if (dragged) dataTransfer?.setData("application/x-asalto-soldier", dragged);
  });
  root.addEventListener("dragover", (event) => hover(event.target) && event.preventDefault());
  root.addEventListener("drop", (event) => {
    if (!dragged || !hover(event.target)) return;
    event.preventDefault();
    assign(dragged, characterAt(event.target));
  });
  root.addEventListener("dragend", () => {
    dragged = undefined;
    hover(null);
  });
}
