import { nameOfItem } from "../core/items";
import type { ActionButton } from "../core/ruleset";
import type { Id } from "../core/state";
import { i18n } from "../core/text";
import { takesBullets } from "./attacks/weapons";
import type { Weapon } from "./character";
import { d6Intent, type D6IntentFields, type D6State } from "./game";

/** The attack comes first, as the weapon's main button. One that isn't ready attacks with a quick draw. */
export function weaponOffers({ settings }: D6State, by: Id, weapon: Weapon): (ActionButton | false)[] {
  const { id, melee, ready, ammo, capacity } = weapon;
  const button = (fields: D6IntentFields, label: string, icon: string): ActionButton => ({
    group: "action",
    item: id,
    intent: d6Intent(fields),
    label: i18n(label),
    icon,
  });
  const attack = button(
    ready ? { do: "attack", by, with: id } : { do: "attack", by, with: id, quickDraw: true },
    melee ? "d6.offer.attack" : "d6.offer.shoot",
    melee ? "khanda" : "gun",
  );
  const action = i18n(ready ? "d6.action.attack" : "d6.term.quickDraw");
  const canCover = ready && takesBullets(weapon) && ammo >= settings.leastCoveringBullets;
  return [
    { ...attack, hint: i18n("d6.action.with", { action, weapon: nameOfItem(weapon) }) },
    !ready && button({ do: "draw", by, with: id }, "d6.action.draw", "hand"),
    canCover && button({ do: "coveringFire", by, with: id }, "d6.rule.covering", "arrows-to-dot"),
    takesBullets(weapon) && ammo < capacity && button({ do: "reload", by, with: id }, "d6.action.reload", "rotate"),
  ];
}
