import type { Terms } from "../../dice/sum";
import { impossible } from "../../engine/refusal";
import { type Area, isWithin, placeAt, pointOf } from "../../map/geometry";
import type { Route } from "../../map/move";
import { firstMetres, type Path, pathTouches, placesWithin } from "../../map/path";
import { isInSight, positionOf } from "../../map/places";
import { withOccupants } from "../../shared/vehicles/vehicles";
import { type Id, markOf } from "../../state/state";
import { i18n, secretWord } from "../../state/text";
import { planTarget, resolveHits } from "../attacks/targets";
import { GAME } from "../basics";
import type { D6Character } from "../character";
import { isHelpless } from "../defence/defence";
import type { D6Play, D6State } from "../define";
import { SETTINGS, term } from "../settings";
import { planDamage, rollDamage } from "../wounds/damage";

/** A shooter's covering fire, unless it has stopped because they are helpless or have lost the weapon. */
export function coveringFireOf(state: D6State, shooter: D6Character) {
  const mark = markOf(shooter, "covering");
  return mark && shooter.items.some(({ id }) => id === mark.weapon) && !isHelpless(state, shooter) ? mark : undefined;
}

/** Covering fire: the difficulty and damage for somebody in the area. It must beat Defence, with no other modifier. */
export function planCoveredTarget(play: D6Play, shooter: Id, who: Id, damage: Terms, weapon: string, suffix = "") {
  const target = planTarget(play, who, [term(play.settings, "coveringMustBeat", 1)], suffix);
  // A player who threw the dice for somebody hidden would learn of them.
  const options = { namesVictim: true, circumstances: { weapon }, roller: play.get(who).hidden ? who : shooter };
  return { ...target, damage: planDamage(play, shooter, who, damage, suffix, options) };
}

/** Sets the fire's total against each target, and rolls damage for those who are hit. */
export function resolveCoveringFire(
  play: D6Play,
  total: number,
  targets: readonly ReturnType<typeof planCoveredTarget>[],
): void {
  resolveHits(play, total, targets, ({ damage }) => rollDamage(play, damage));
}

/** The circle of a character's covering fire, if it is on a map. */
export function coveringAreas(state: D6State, shooter: D6Character): Area[] {
  const area = coveringFireOf(state, shooter)?.area;
  return area ? [{ ...placeAt(pointOf(area), area), radii: [area.radius] }] : [];
}

/** Covering fire: somebody who enters it meets the noted total, and so do a vehicle's occupants. */
export function planCrossing(play: D6Play, by: Id, of: Id, suffix = "") {
  const fire = coveringFireOf(play, play.get(of)) ?? impossible("d6.refused.notCovering", { who: { who: of } });
  const exposed = withOccupants(play, by).filter((who) => who === by || (who !== of && !GAME.isGone(play.get(who))));
  return {
    by,
    of,
    fire,
    targets: exposed.map((who) => planCoveredTarget(play, of, who, fire.damage, fire.weapon, suffix)),
  };
}

export function resolveCrossing(play: D6Play, { by: who, of, fire, targets }: ReturnType<typeof planCrossing>): void {
  const text = i18n("d6.note.cross", { who: { who }, of: { who: of }, total: secretWord("total", of, fire.total) });
  play.note(text, { who, source: SETTINGS.covering });
  resolveCoveringFire(play, fire.total, targets);
}

/** The metres along a route at which a shooter first has a line of fire to it inside a circle, or −1 if they never do. */
function metresUntilExposed(play: D6Play, { path, token }: Route, shooter: Id, area: Area): number {
  const from = positionOf(play, shooter);
  for (const [index, { place, metres }] of [...placesWithin(path, area, area.radii[0] ?? 0)].entries())
    if (!from || isInSight(play, from, { ...token, ...place })) return index && metres;
  return -1;
}

/** Covering fire: a move meets each fire whose circle it touches in the shooter's line of fire, once. */
export function planFireOnTheWay(play: D6Play, route: Route): (metres: number) => void {
  const { by, path, earlier } = route;
  const touches = (way: Path, area: Area) => pathTouches(way, area, area.radii[0] ?? 0);
  const movers = withOccupants(play, by);
  const others = GAME.isGone(play.get(by)) ? [] : play.everyone().filter(({ id }) => !movers.includes(id));
  const fires = others.flatMap((shooter) =>
    coveringAreas(play, shooter)
      .filter((area) => touches(path, area) && !touches(earlier, area))
      .map((area) => {
        const who = shooter.id;
        return {
          who,
          area,
          from: play.fromMap({ who, key: "exposed" }, () => metresUntilExposed(play, route, who, area), 0),
        };
      }),
  );
  return (metres) =>
    fires
      .filter(({ area, from }) => from >= 0 && isWithin(from, metres) && touches(firstMetres(path, metres), area))
      .map(({ who }, index) => planCrossing(play, by, who, index ? String(index + 1) : ""))
      .forEach((crossing) => resolveCrossing(play, crossing));
}
