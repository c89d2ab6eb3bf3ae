import type { Token } from "../game/canvas";
import { CONFIG } from "../game/config";
import { i18n, t } from "../game/i18n";
import { currentUser } from "../game/state";
import { joinCombat } from "./send-to-combat";
import { el, icon } from "./dom";
import { openMenu, type MenuEntry } from "./menu";

export function openTokenMenu({ document: token, actor }: Token, anchor: HTMLElement): void {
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
  const statuses = CONFIG.statusEffects.filter(({ hud }) => actor && hud !== false);
  if (statuses.length) entries.push(el("hr"));
  for (const { id, name, img } of statuses) {
    const toggle = () => actor?.toggleStatusEffect(id);
    entry(el("img", { src: img, alt: "" }), i18n.localize(name), toggle, actor?.statuses.has(id));
  }
  openMenu(token.name, anchor, entries);
}
