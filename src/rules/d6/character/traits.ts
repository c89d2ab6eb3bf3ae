import type { When } from "../../dice/modifiers/modifier";
import { POWERS, stockItem, type Trait, TRAIT, traitWithPower } from "../../state/items";

function trait(key: string, rank: number, changes: Readonly<Record<string, number>> = {}, when: When = "always") {
  const modifiers = Object.entries(changes).map(([to, value]) => ({ to, value, when }));
  return stockItem(TRAIT, key, { rank, ...(modifiers.length > 0 && { modifiers }) });
}

/** OpenD6's advantages, disadvantages and special abilities, each at its first rank, and ours for creatures. Modifiers count in pips. */
export const TRAITS: readonly Trait[] = [
  trait("acceleratedHealing", 3, { recover: 3 }),
  trait("endurance", 1, { stamina: 9 }, "ticked"),
  trait("fastReactions", 3, { initiative: 3 }),
  trait("hardiness", 1, { resist: 1 }),
  trait("ironWill", 2, { willpower: 3 }),
  trait("keenEye", 1, { firearms: 1, missileWeapons: 1, throwing: 1 }),
  trait("charismatic", 1, { charm: 1, con: 1, persuasion: 1 }),
  trait("senseOfDirection", 2, { navigation: 3, search: 3 }),
  trait("silence", 3, { sneak: 6 }),
  trait("authority", 1),
  trait("contacts", 1),
  trait("wealth", 1),
  trait("limp", -1, { acrobatics: -1, jumping: -1, running: -1 }),
  trait("infamy", -1, { presence: -3 }, "ticked"),
  trait("debt", -1),
  trait("enemy", -1),
  ...POWERS.map(traitWithPower),
  stockItem(TRAIT, "infectiousBite", {
    inflicts: [{ condition: "infection", by: "bite", skill: "stamina", difficulty: 15 }],
  }),
];
