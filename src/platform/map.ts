import { actorAt } from "./documents";

/** The uuids of the actors that this user has targeted. Without a map there are none. */
export function targetedActors(): string[] {
  if (!canvas?.ready) return [];
  return [...new Set([...game.user.targets].flatMap((token) => token.actor?.uuid ?? []))];
}

function centreOf(uuid: string) {
  const tokens = actorAt(uuid)?.getActiveTokens() ?? [];
  // An actor with several tokens means the one that the user has picked out.
  return (
    tokens.find((token) => game.user.targets.has(token) || canvas?.tokens?.controlled.includes(token)) ?? tokens[0]
  )?.center;
}

const METRES_IN: Readonly<Record<string, number>> = { ft: 0.3048, feet: 0.3048, pies: 0.3048, yd: 0.9144, km: 1000 };

/** Metres between two actors' tokens, to a tenth, if both are on the map in view. */
export function metresBetween(from: string, to: string): number | undefined {
  if (!canvas?.ready || !canvas.grid) return undefined;
  const [a, b] = [centreOf(from), centreOf(to)];
  if (!a || !b) return undefined;
  const scale = METRES_IN[canvas.scene?.grid.units.toLowerCase().replace(".", "") ?? ""] ?? 1;
  return Math.round(canvas.grid.measurePath([a, b], {}).distance * scale * 10) / 10;
}
