import type { Token } from "../game/canvas";
import { CONFIG } from "../game/config";
import { i18n, t } from "../game/i18n";
import { currentUser } from "../game/state";
import { joinCombat } from "./deploy";
import { button, el, icon } from "./dom";

export function openTokenMenu({ document: token, actor }: Token, anchor: HTMLElement): void {
  if (!token.isOwner) return;
  const menu = el("div", { class: "token-menu", popover: "auto", role: "menu", "aria-label": token.name });
  const entry = (picture: Node, label: string, run: () => unknown, checked?: boolean) => {
    const role =
      checked === undefined ? { role: "menuitem" } : { role: "menuitemcheckbox", "aria-checked": `${checked}` };
    const choose = () => {
      menu.remove();
      return run();
    };
    menu.append(button(role, choose, picture, label));
  };
  if (actor) entry(icon("id-card"), t("token.sheet"), () => actor.sheet?.render({ force: true }));
  if (currentUser().isGM) {
    const { combatant, hidden } = token;
    const toggleCombat = () => (combatant ? combatant.delete() : joinCombat(token.actorId, token));
    entry(icon("crosshairs"), t("token.combat"), toggleCombat, Boolean(combatant));
    entry(icon("eye-slash"), t("token.hidden"), () => token.update({ hidden: !hidden }), hidden);
    entry(icon("trash"), t("token.remove"), () => token.delete());
  }
  const statuses = CONFIG.statusEffects.filter(({ hud }) => actor && hud !== false);
  if (statuses.length) menu.append(el("hr"));
  for (const { id, name, img } of statuses) {
    const toggle = () => actor?.toggleStatusEffect(id);
    entry(el("img", { src: img, alt: "" }), i18n.localize(name), toggle, actor?.statuses.has(id));
  }
  menu.addEventListener("toggle", () => menu.matches(":popover-open") || menu.remove());
  menu.addEventListener("keydown", (event) => {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    const entries = [...menu.querySelectorAll("button")];
    if (step) entries.at((entries.indexOf(event.target as HTMLButtonElement) + step) % entries.length)?.focus();
  });
  document.body.append(menu);
  menu.showPopover();
  const { right, top } = anchor.getBoundingClientRect();
  menu.style.left = `${Math.min(right + 6, innerWidth - menu.offsetWidth - 8)}px`;
  menu.style.top = `${Math.max(8, Math.min(top, innerHeight - menu.offsetHeight - 8))}px`;
  menu.querySelector("button")?.focus();
}
