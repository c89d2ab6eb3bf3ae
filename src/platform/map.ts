import type { BarValue } from "../rules/engine/ruleset";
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

/** The unit of the scene in view, if it is all that keeps two tokens' distance from being known. */
export function unknownUnitBetween(from: string, to: string): string | undefined {
  const unit = canvas?.ready ? canvas.scene?.grid.units : undefined;
  const areOnIt = [from, to].every((uuid) => actorAt(uuid)?.getActiveTokens().length);
  return unit !== undefined && areOnIt && !metresIn(unit) ? unit.trim() : undefined;
}

/** v14 keeps a bar's numbers on its token, and reads them only when the token is prepared. */
function hasStaleBars(token: TokenDocument.Implementation): boolean {
  return (["bar1", "bar2"] as const).some((name) => {
    const [kept, now] = [token[name], token.getBarAttribute(name)].map((bar) => Object(bar) as Partial<BarValue>);
    return kept?.value !== now?.value || kept?.max !== now?.max;
  });
}

/** Foundry redraws a token's bars only when its own actor changes. */
export function redrawBars(): void {
  if (!canvas?.ready) return;
  for (const token of canvas.tokens?.placeables ?? []) {
    if (game.release.generation >= 14 && hasStaleBars(token.document)) token.document.reset();
    token.renderFlags.set({ refreshBars: true });
  }
}
