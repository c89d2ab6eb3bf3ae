import { canvas, type ShownBar, type Token } from "../game/canvas";
import { currentUser, viewedCombat } from "../game/state";
import { el, onDrag } from "./dom";
import { startDrag } from "./map-moves";
import { openTokenMenu } from "./token-menu";

function aim(tokens: Token[]): void {
  for (const old of [...currentUser().targets])
    if (!tokens.includes(old)) old.setTarget(false, { releaseOthers: false });
  for (const token of tokens) token.setTarget(true, { releaseOthers: false });
}

export function createTokenElement(token: Token): HTMLElement {
  const element = el("button", { type: "button", class: "map-token", "data-token-id": token.id });
  let targetsBefore: Token[] = [];
  let dragged = false;
  element.addEventListener("pointerdown", () => (dragged = false));
  element.addEventListener("click", ({ detail, shiftKey, altKey }) => {
    if ((dragged && detail > 0) || detail > 1) return;
    if (altKey) return void (token.document.isOwner && token.control({ releaseOthers: !shiftKey }));
    targetsBefore = [...currentUser().targets];
    const others = targetsBefore.filter((other) => other !== token);
    const release = targetsBefore.includes(token) && (shiftKey || !others.length);
    aim([...(shiftKey ? others : []), ...(release ? [] : [token])]);
  });
  element.addEventListener("dblclick", () => {
    // Opening a sheet must not cost the user their target.
    aim(targetsBefore);
    if (token.document.isOwner) token.control();
    void token.actor?.sheet?.render({ force: true });
  });
  element.addEventListener("contextmenu", (event) => {
    event.preventDefault();
    openTokenMenu(token, element, event);
  });
  onDrag(element, () => {
    if (!token.document.isOwner) return undefined;
    dragged = true;
    token.control();
    return startDrag(token, element);
  });
  return element;
}

function barElement({ name, value, max = 0, onHover }: ShownBar): HTMLElement {
  const filled = max && Math.round((100 * Math.max(0, Math.min(value, max))) / max);
  return el("span", { class: `map-bar ${name}${onHover ? " on-hover" : ""}`, style: `--filled: ${filled}%` });
}

export function drawToken(token: Token, element: HTMLElement, distance: string): void {
  const { x, y, width, height, hidden, texture, parent: scene, disposition } = token.document;
  const percent = (part: number, whole: number) => `${(100 * part) / whole}%`;
  Object.assign(element.style, {
    left: percent(x, scene.width),
    top: percent(y, scene.height),
    width: percent(width * scene.grid.size, scene.width),
    height: percent(height * scene.grid.size, scene.height),
  });
  element.ariaPressed = String(currentUser().targets.has(token));
  element.classList.toggle("is-selected", !!canvas.tokens?.controlled.includes(token));
  element.classList.toggle("is-hidden", hidden);
  // In a crowd, whole names would cover the tokens below them.
  element.dataset.number = / (\d+)$/.exec(token.name)?.[1] ?? "";
  element.classList.toggle("is-friend", disposition > 0 || Boolean(token.actor?.hasPlayerOwner));
  element.classList.toggle("is-current", viewedCombat()?.combatant?.tokenId === token.id);
  const effects = token.actor?.effects.filter(({ img, disabled }) => img && !disabled) ?? [];
  const overlay = effects.findLast((effect) => effect.getFlag("core", "overlay"));
  const icons = effects
    .filter((effect) => effect !== overlay)
    .map(({ img, name }) => el("img", { src: img, alt: name, "data-tooltip-text": name }));
  const face = el(
    "span",
    {},
    el("img", { class: "map-portrait", src: texture.src, alt: "", draggable: "false" }),
    overlay && el("img", { class: "map-overlay", src: overlay.img, alt: overlay.name }),
    ...token._bars.map(barElement),
    el("span", { class: "map-name" }, token.name, distance && el("small", {}, distance)),
    el("span", { class: "map-statuses" }, ...icons),
  );
  if (!element.firstChild?.isEqualNode(face)) element.replaceChildren(face);
}
