import type { Token } from "../game/canvas";

const FLASH_MS = 1500;

const elementOf = (token: Token | undefined) => token && document.querySelector(`[data-token-id="${token.id}"]`);

/** Highlights one token, or none. */
export function highlightToken(token: Token | undefined): void {
  document.querySelector(".map-token.is-hovered")?.classList.remove("is-hovered");
  elementOf(token)?.classList.add("is-hovered");
}

/** The whole map is always in view, so a pan only points the token out. A ping shows on this client alone. */
export function flashToken(token: Token | undefined, mark: "is-panned" | "is-pinged"): void {
  const element = elementOf(token);
  element?.classList.add(mark);
  setTimeout(() => element?.classList.remove(mark), FLASH_MS);
}
