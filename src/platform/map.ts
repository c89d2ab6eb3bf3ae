import { actorAt } from "./documents";
import { metresIn } from "./positions";

/** The uuids of the actors that this user has targeted. Without a map there are none. */
export function targetedActors(): string[] {
  if (!canvas?.ready) return [];
  return [...new Set([...game.user.targets].flatMap((token) => token.actor?.uuid ?? []))];
}

/** The uuids of the actors whose tokens this user has selected. */
export const selectedActors = (): string[] =>
  canvas?.ready ? (canvas.tokens?.controlled.flatMap((token) => token.actor?.uuid ?? []) ?? []) : [];

function tokenOf(uuid: string) {
  const tokens = actorAt(uuid)?.getActiveTokens() ?? [];
  // An actor with several tokens means the one that the user has picked out.
  return (
    tokens.find((token) => game.user.targets.has(token) || canvas?.tokens?.controlled.includes(token)) ?? tokens[0]
  );
}

/** The straight line between two actors' tokens, if both are on the map in view. A grid's rule for diagonals is ignored. */
function lineBetween(from: string, to: string) {
  const grid = canvas?.ready ? canvas.scene?.grid : undefined;
  const [a, b] = grid ? [tokenOf(from), tokenOf(to)] : [];
  if (!grid || !a || !b) return undefined;
  const across = (Math.hypot(a.center.x - b.center.x, a.center.y - b.center.y) / grid.size) * grid.distance;
  return { length: Math.hypot(across, a.document.elevation - b.document.elevation), unit: grid.units };
}

/** Metres between two actors' tokens, to a tenth, if both are on the map in view and its unit is a known length. */
export function metresBetween(from: string, to: string): number | undefined {
  const line = lineBetween(from, to);
  const scale = line && metresIn(line.unit);
  return line && scale ? Math.round(line.length * scale * 10) / 10 : undefined;
}

/** The least that a blow reaches, in metres. */
const ARM_AND_STEP = 2;

/** How far a blow reaches, in metres: to the squares round a token, corners included. */
export function meleeReach(): number {
  const grid = canvas?.ready ? canvas.scene?.grid : undefined;
  return Math.max(ARM_AND_STEP, grid ? 1.5 * grid.distance * (metresIn(grid.units) ?? 0) : 0);
}

/** The scene's unit, if it is all that keeps two tokens' distance from being known. */
export function unknownUnitBetween(from: string, to: string): string | undefined {
  const line = lineBetween(from, to);
  return line && !metresIn(line.unit) ? line.unit.trim() : undefined;
}

/** Foundry redraws a token's bars only when its own actor changes. */
export function redrawBars(): void {
  if (!canvas?.ready) return;
  for (const token of canvas.tokens?.placeables ?? []) token.renderFlags.set({ refreshBars: true });
}
