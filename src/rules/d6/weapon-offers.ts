import { nameOfItem } from "../core/items";
import type { ActionButton } from "../core/ruleset";
import type { Id } from "../core/state";
import { i18n } from "../core/text";
import { takesBullets } from "./attacks/weapons";
import type { Weapon } from "./character";
import type { D6State } from "./game";

/** The attack comes first, as the weapon's main button. One that isn't ready attacks with a quick draw. */
export function weaponOffers({ settings }: D6State, by: Id, weapon: Weapon): (ActionButton | false)[] {
  const { id, melee, ready, ammo, capacity } = weapon;
  const offer = (action: string, label: string, icon: string): ActionButton => ({
    group: "action",
    item: id,
    intent: { do: action, by, with: id },
    label: i18n(label),
    icon,
  });
  const attack = offer("attack", melee ? "d6.offer.attack" : "d6.offer.shoot", melee ? "khanda" : "gun");
  return [
    {
      ...attack,
      intent: { ...attack.intent, ...(!ready && { quickDraw: true }) },
      hint: i18n("d6.action.with", {
        action: i18n(ready ? "d6.action.attack" : "d6.term.quickDraw"),
        weapon: nameOfItem(weapon),
      }),
    },
    !ready && offer("draw", "d6.action.draw", "hand"),
    ready &&
      takesBullets(weapon) &&
      ammo >= settings.leastCoveringBullets &&
      offer("coveringFire", "d6.rule.covering", "arrows-to-dot"),
    takesBullets(weapon) && ammo < capacity && offer("reload", "d6.action.reload", "rotate"),
  ];
}
