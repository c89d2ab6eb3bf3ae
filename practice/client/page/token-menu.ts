import type { Actor } from "../documents/actor";
import type { Token } from "../game/canvas";
import { CONFIG } from "../game/config";
import { Hooks } from "../game/hooks";
import { i18n, t } from "../game/i18n";
import { currentUser } from "../game/state";
import { joinCombat } from "./send-to-combat";
import { button, el, icon } from "./dom";
import { openMenu, type MenuEntry } from "./menu";
import { barInput } from "./token-bar-input";

function statusButtons(actor: Actor): HTMLElement[] {
  return CONFIG.statusEffects
    .filter(({ hud }) => hud !== false)
    .sort(
      (a, b) =>
        (a.order ?? 0) - (b.order ?? 0) || i18n.localize(a.name).localeCompare(i18n.localize(b.name), i18n.lang),
    )
    .map(({ id, name, img }) => {
      const active = actor.statuses.has(id);
      const attributes = { role: "menuitemcheckbox", "aria-checked": `${active}`, "data-status-id": id };
      const toggle = () => {
        element.closest("[popover]")?.remove();
        return actor.toggleStatusEffect(id, { active: !active, overlay: false });
      };
      const element = button(attributes, toggle, el("img", { src: img, alt: "" }), i18n.localize(name));
      return element;
    });
}

/** The part of the menu that a system may change: the bars and the statuses. */
function hudOf(object: Token, actor: Actor): HTMLElement {
  const { document } = object;
  const hud = el(
    "div",
    { class: "token-hud", role: "group" },
    el("div", { class: "token-bars" }, barInput(document, "bar1"), barInput(document, "bar2")),
    el("div", { class: "token-statuses" }, ...statusButtons(actor)),
  );
  Hooks.callAll("renderTokenHUD", { object }, hud);
  return hud;
}

export function openTokenMenu(object: Token, anchor: HTMLElement, by: MouseEvent): void {
  const { document: token, actor } = object;
  if (!token.isOwner) return;
  const entries: (MenuEntry | HTMLElement)[] = [];
  const entry = (picture: Node, label: string, run: () => unknown, checked?: boolean) =>
    entries.push({ picture, label, run, checked });
  if (actor) entry(icon("id-card"), t("token.sheet"), () => actor.sheet?.render({ force: true }));
  if (currentUser().isGM) {
    const { combatant, hidden } = token;
    const toggleCombat = () => (combatant ? combatant.delete() : joinCombat(token.actorId, token));
    entry(icon("crosshairs"), t("token.combat"), toggleCombat, Boolean(combatant));
    entry(icon("eye-slash"), t("token.hidden"), () => token.update({ hidden: !hidden }), hidden);
    entry(icon("trash"), t("token.remove"), () => token.delete());
  }
  if (actor) entries.push(hudOf(object, actor));
  openMenu(token.name, anchor, entries, by);
}
