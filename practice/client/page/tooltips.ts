import { i18n } from "../game/i18n";
import { el } from "./dom";

export function enableTooltips(): void {
  const tip = el("div", { id: "tooltip", role: "tooltip" });
  let timer: ReturnType<typeof setTimeout> | undefined;

  function show(owner: HTMLElement): void {
    const { tooltip, tooltipText } = owner.dataset;
    if (tooltipText) tip.textContent = tooltipText;
    // Treated as markup, so that a user's text in `data-tooltip` shows up as a fault.
    else if (tooltip) tip.innerHTML = i18n.localize(tooltip);
    else tip.textContent = owner.ariaLabel;
    if (!owner.isConnected || !tip.textContent) return;
    document.body.append(tip);
    const { left, width, top, bottom } = owner.getBoundingClientRect();
    const { offsetWidth, offsetHeight } = tip;
    tip.style.left = `${Math.max(4, Math.min(left + (width - offsetWidth) / 2, innerWidth - offsetWidth - 4))}px`;
    tip.style.top = `${bottom + offsetHeight + 10 > innerHeight ? top - offsetHeight - 6 : bottom + 6}px`;
  }

  function hide(): void {
    clearTimeout(timer);
    tip.remove();
  }

  addEventListener("pointerover", ({ target }) => {
    hide();
    const owner = (target as Element).closest<HTMLElement>("[data-tooltip], [data-tooltip-text]");
    if (owner) timer = setTimeout(() => show(owner), 400);
  });
  addEventListener("pointerdown", hide);
  addEventListener("keydown", hide);
}
