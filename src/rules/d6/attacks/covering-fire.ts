import { markOf, type Id } from "../../core/state";
import type { Terms } from "../../core/sum";
import type { D6Character } from "../character";
import { isHelpless } from "../conditions/defence";
import type { D6Play, D6State } from "../game";
import { term } from "../settings";
import { planDamage, rollDamage } from "./damage";
import { planTarget, resolveHits } from "./targets";

/** A shooter's covering fire, unless it has stopped because they are helpless or have lost the weapon. */
export function coveringFireOf(state: D6State, shooter: D6Character) {
  const mark = markOf(shooter, "covering");
  return mark && shooter.items.some(({ id }) => id === mark.weapon) && !isHelpless(state, shooter) ? mark : undefined;
}

/**
 * Removes fire that has stopped, so that it doesn't start again when the shooter recovers. A mark's `at` is checked
 * too, since the hold that makes a shooter helpless is stored on the holder.
 */
export function cleanUpCoveringFire(play: D6Play): void {
  for (const who of new Set(play.touched().flatMap(({ id, marks }) => [id, ...marks.flatMap(({ at }) => at ?? [])]))) {
    const shooter = play.find(who);
    const mark = shooter && markOf(shooter, "covering");
    if (shooter && mark && !coveringFireOf(play, shooter)) play.unmark(who, mark.id, "action");
  }
}

/** Covering fire: the difficulty and damage for somebody in the area. It must beat Defence, with no other modifier. */
export function planCoveredTarget(play: D6Play, shooter: Id, who: Id, damage: Terms, weapon: string) {
  const target = planTarget(play, who, [term(play.settings, "coveringMustBeat", 1)]);
  const options = { namesVictim: true, circumstances: { weapon } };
  return { ...target, damage: planDamage(play, shooter, who, damage, "", options) };
}

/** Sets the fire's total against each target, and rolls damage for those who are hit. */
export function resolveCoveringFire(
  play: D6Play,
  total: number,
  targets: readonly ReturnType<typeof planCoveredTarget>[],
): void {
  resolveHits(play, total, targets, ({ damage }) => rollDamage(play, damage));
}
