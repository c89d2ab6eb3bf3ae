import { targetOf } from "../engine/intent";
import type { AttackOption, Tactics } from "../shared/squads/tactics";
import { nameOfItem, takesBullets } from "../state/items";
import { i18n } from "../state/text";
import { allyInTheWay } from "./attacks/friendly-fire";
import { isRanged, weaponOfIntent, weaponsOf } from "./attacks/weapons";
import type { D6Character } from "./character";
import { d6Intent } from "./define";
import { availableManoeuvres } from "./grappling/buttons";
import type { D6Settings } from "./settings";

/** Firearms go before melee weapons, and those in hand before those that need a quick draw. */
export const tactics: Tactics<D6Character, D6Settings> = {
  urgent(state, character) {
    const available = availableManoeuvres(state, character);
    return (["escape", "crush"] as const).flatMap((manoeuvre) =>
      (available.get(manoeuvre) ?? []).map((at) => d6Intent({ do: manoeuvre, by: character.id, at })),
    );
  },
  attacks({ settings }, character) {
    const by = character.id;
    const armed = weaponsOf(character)
      .sort((a, b) => Number(a.melee) - Number(b.melee) || Number(b.ready) - Number(a.ready))
      .map((weapon): AttackOption => {
        const isEmpty = takesBullets(weapon) && weapon.ammo < settings.shotBullets;
        return {
          intent: d6Intent({ do: "attack", by, with: weapon.id, ...(!weapon.ready && { quickDraw: true }) }),
          label: nameOfItem(weapon),
          ...(!weapon.melee && { range: weapon.long }),
          ...(isEmpty && { readying: d6Intent({ do: "reload", by, with: weapon.id }) }),
        };
      });
    return [...armed, { intent: d6Intent({ do: "attack", by }), label: i18n("d6.action.unarmed") }];
  },
  aimed(state, attack) {
    const { by = "", with: weapon } = attack;
    const isShot = typeof weapon === "string" && isRanged(weaponOfIntent(state, { by, with: weapon }));
    const ally = attack.do === "attack" && isShot && allyInTheWay(state, by, targetOf(attack) ?? "");
    return ally ? { ...attack, ally } : attack;
  },
  defences: (_state, { id: by }) => [d6Intent({ do: "defend", by })],
};
