import type { Explosive } from "../../state/items";

/** What an explosion needs to know of its explosive. A charge keeps this much of the item. */
export type Payload = Omit<Explosive, "id" | "quantity" | "modifiers" | "host" | "formerIds">;

export const MAX_ZONE_METRES = 500;

const STOCK_ZONES = { grenade: [3, 8, 16], dynamite: [2, 5, 10], charge: [3, 0, 0] } as const;

/** A game's standard explosives, given their damage in it. Their zones are OpenD6's. */
export const stockExplosives = <Type extends string>(type: Type, damage: Record<keyof typeof STOCK_ZONES, string>) =>
  (["grenade", "dynamite", "charge"] as const).map((key): Explosive<Type> => {
    const [zone1, zone2, zone3] = STOCK_ZONES[key];
    return { id: key, type, key, name: "", renamed: false, quantity: 1, damage: damage[key], zone1, zone2, zone3 };
  });

/** The edges of an explosive's zones. */
export const radiiOf = ({ zone1, zone2, zone3 }: Payload) => [zone1, zone2, zone3].filter((metres) => metres > 0);
