import { nameOfItem } from "../core/items";
import { roundOf, unspentSlots } from "../core/order";
import type { Offer } from "../core/ruleset";
import { markOf, type Id } from "../core/state";
import { say } from "../core/words";
import { boostFor } from "./actions/boost";
import { takesBullets, weaponsOf } from "./attacks/weapons";
import type { D6Character, Weapon } from "./character";
import type { D6State } from "./game";
import { isFit } from "./wounds";

function weaponOffers(by: Id, weapon: Weapon): (Offer | false)[] {
  const place = { group: "action", item: weapon.id };
  const intent = { by, with: weapon.id };
  return [
    {
      ...place,
      intent: { do: "attack", ...intent },
      label: say(weapon.melee ? "d6.offer.attack" : "d6.offer.shoot"),
      hint: say("d6.action.attackWith", { weapon: nameOfItem(weapon) }),
      icon: weapon.melee ? "khanda" : "gun",
    },
    takesBullets(weapon) &&
      weapon.ammo < weapon.capacity && {
        ...place,
        intent: { do: "reload", ...intent },
        label: say("d6.action.reload"),
        icon: "rotate",
      },
  ];
}

/** In the tracker only for player characters, or every guard's row would carry them. */
function initiativeOffers(state: D6State, character: D6Character): (Offer | false | undefined)[] {
  const place = { group: "initiative", tracker: character.pc };
  const active = !!markOf(character, "armed");
  const boost = boostFor(state, character);
  return [
    (active || (character.cojones > 0 && isFit(state, character))) && {
      ...place,
      intent: { do: "arm", by: character.id, active: !active },
      label: say("d6.action.arm"),
      hint: say("d6.hint.arm"),
      icon: "fire",
      active,
    },
    boost && { ...place, intent: boost, label: say("d6.action.boost"), hint: say("d6.hint.boost"), icon: "angles-up" },
  ];
}

/** Attacks and total defence are always there, so that the dialog can say why not and the GM can allow it. */
export function offersOf(state: D6State, character: D6Character): Offer[] {
  const by = character.id;
  const canPass = roundOf(state, by) ? unspentSlots(state, by).length > 0 : !!markOf(character, "stance");
  const offers: (Offer | false | undefined)[] = [
    ...weaponsOf(character).flatMap((weapon) => weaponOffers(by, weapon)),
    { group: "action", intent: { do: "attack", by }, label: say("d6.action.unarmed"), icon: "hand-fist" },
    {
      group: "action",
      intent: { do: "defend", by },
      label: say("d6.term.totalDefence"),
      hint: say("d6.hint.defend"),
      icon: "shield-halved",
    },
    canPass &&
      isFit(state, character) && {
        group: "action",
        intent: { do: "pass", by, advance: true },
        label: say("d6.action.pass"),
        hint: say("d6.hint.pass"),
        icon: "forward-step",
      },
    ...initiativeOffers(state, character),
  ];
  return offers.filter((offer) => !!offer);
}
