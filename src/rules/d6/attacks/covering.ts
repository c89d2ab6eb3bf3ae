import { markOf, type Id } from "../../core/state";
import type { Terms } from "../../core/sum";
import type { D6Character } from "../character";
import { isHelpless } from "../defence";
import type { D6Play, D6State } from "../game";
import { term } from "../settings";
import { inflict, planDamage } from "./damage";
import { planTarget, strikeAll } from "./strike";

/** Covering fire: it stops when the shooter is helpless, or has lost the weapon. */
export function coveringOf(state: D6State, shooter: D6Character) {
  const mark = markOf(shooter, "covering");
  return mark && shooter.items.some(({ id }) => id === mark.weapon) && !isHelpless(state, shooter) ? mark : undefined;
}

/** Fire that has stopped doesn't start again when the shooter recovers. A hold is on its holder, hence `at`. */
export function settleCovering(play: D6Play): void {
  for (const who of new Set(play.touched().flatMap(({ id, marks }) => [id, ...marks.flatMap(({ at }) => at ?? [])]))) {
    const shooter = play.find(who);
    const mark = shooter && markOf(shooter, "covering");
    if (shooter && mark && !coveringOf(play, shooter)) play.unmark(who, mark.id, "action");
  }
}

/** Covering fire: it must beat Defence, and no other modifier applies. */
export function planExposure(play: D6Play, shooter: Id, who: Id, damage: Terms) {
  const target = planTarget(play, who, [term(play.settings, "coveringMustBeat", 1)]);
  return { ...target, damage: planDamage(play, shooter, who, damage, "", { named: true }) };
}

export function expose(play: D6Play, total: number, exposed: readonly ReturnType<typeof planExposure>[]): void {
  strikeAll(play, total, exposed, ({ damage }) => inflict(play, damage));
}
