import { isElement } from "../../platform/dom";

/** What this user has opened: folded cards, and lines of a list. It outlasts the card's element. */
export const opened = new Set<string>();

/** Opens a folded card at a click anywhere on it. Its title folds it again. */
export function toggleFold(card: HTMLElement, target: EventTarget | null): void {
  const title = card.querySelector(":scope > header > .fold");
  const onTitle = isElement(target) && !!title?.contains(target);
  if (!title || (!onTitle && (!isElement(target) || target.closest("button, a")))) return;
  const folded = card.classList.toggle("folded", onTitle && !card.classList.contains("folded"));
  title.ariaExpanded = String(!folded);
  opened[folded ? "delete" : "add"](card.dataset.card ?? "");
}

/** Listens for `toggle`, which does not bubble, and remembers each element with `data-opens`. */
export function rememberOpened({ target }: Event): void {
  const key = isElement(target) ? target.dataset.opens : undefined;
  if (key && isElement(target)) opened[target.hasAttribute("open") ? "add" : "delete"](key);
}
