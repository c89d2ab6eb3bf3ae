import * as v from "valibot";
import { plainDice } from "../../dice/dice";
import { type Odds, type Outcome, sharesOf } from "../../dice/odds";
import { certain, chained, chanceThat, type Distribution, mapped } from "../../dice/odds/distribution";
import type { DialogField } from "../../engine/action";
import type { Keyed } from "../../engine/answers";
import { metres, text } from "../../engine/intent";
import type { Play } from "../../engine/play";
import { malformed } from "../../engine/refusal";
import { OPEN } from "../../engine/trace";
import {
  DIRECTIONS,
  groundDistance,
  isWithin,
  type Place,
  placeAt,
  placeTowards,
  type Point,
  pointOf,
  pointSchema,
  toTenths,
} from "../../map/geometry";
import { BY_THE_GM, rulingOn } from "../../state/settings";
import type { Id, State } from "../../state/state";
import { i18n, secretWord } from "../../state/text";
import type { FieldPlay, FieldState, Game } from "../game";
import { keptPosition, positionOf } from "../vehicles/vehicles";
import { radiiOf } from "./explosive-items";
import {
  type BlastDamage,
  type BlastRules,
  type Bystander,
  explode,
  explosiveIn,
  keptBystanders,
  namedVictimFields,
  namedVictims,
  namedVictimsSchema,
  requireExplosive,
  titleWithExplosive,
  type Victim,
  victimsAt,
  zoneAt,
  zonesOfCover,
} from "./explosives";

/** Throwing an explosive at a point: where it lands, and who is near. Each game makes the roll. */

export const throwSchema = v.object({
  by: text,
  with: text,
  point: v.optional(pointSchema),
  /** The length of the throw, for a thrower who is not on a map. */
  range: v.optional(metres),
  ...namedVictimsSchema.entries,
});
type ThrowIntent = v.InferOutput<typeof throwSchema>;

/** What both games' `blast` actions share. */
export const THROW = {
  icon: "bomb",
  area: true,
  listsEach: true,
  vehicles: ["at"],
  title: (state: State, intent: object) => titleWithExplosive("explosives.throw", state, intent),
};

export function throwFields(state: FieldState, intent: Partial<ThrowIntent>): DialogField[] {
  const { shortThrowMetres: short, mediumThrowMetres: medium, longThrowMetres: long } = state.settings;
  const hint = i18n("explosives.hint.range", { short, medium, long });
  if (positionOf(state, intent.by ?? ""))
    return [{ type: "point", name: "point", label: i18n("battlefield.point"), hint }];
  return [
    { type: "number", name: "range", label: i18n("explosives.range"), hint, min: 0, max: long, placeholder: short },
    ...namedVictimFields(explosiveIn(state, intent), intent),
  ];
}

/** The metres by which a throw misses, before the limit. `feet` is a fumble. */
export type Miss = number | "feet";

/** The map's part of a throw: the point, the thrower's place, and whoever the explosive could reach. */
interface Aim {
  point: Place;
  thrower: Place | null;
  bystanders: readonly Bystander[];
}

export function planThrow(game: Game, play: FieldPlay, intent: ThrowIntent) {
  const { by: who } = intent;
  const { shortThrowMetres, mediumThrowMetres, longThrowMetres } = play.settings;
  const explosive = requireExplosive(play, intent);
  const [radii, thrower] = [radiiOf(explosive), keptPosition(play, who)];
  const point = intent.point && placeAt(intent.point, thrower);
  if (thrower && !point && !intent.at) malformed("refused.missingField", { field: { text: "point" } });
  if (point && intent.at) malformed("explosives.refused.pointOrNames");
  const length = point && thrower ? groundDistance(thrower, point) : (intent.range ?? shortThrowMetres);
  if (!isWithin(length, longThrowMetres))
    play.forbid("explosives.refused.tooFar", { metres: toTenths(length), most: longThrowMetres });
  const band = isWithin(length, shortThrowMetres) ? "short" : isWithin(length, mediumThrowMetres) ? "medium" : "long";
  const aim: Aim | undefined = point && {
    point,
    thrower,
    bystanders: keptBystanders(game, play, { who, key: "bystanders" }, point, length + Math.max(...radii)),
  };
  const named = namedVictims(play, explosive, intent);
  return { who, explosive, length, band, aim, named, areas: point ? [{ ...point, radii }] : [] } as const;
}

export type PlannedThrow = ReturnType<typeof planThrow>;

/** Explosives: it never lands further off than a share of the throw. */
const metresOff = ({ settings }: FieldState, { length }: PlannedThrow, miss: number) =>
  Math.min(miss, (length * settings.mostOffPercent) / 100);

function landingOf(state: FieldState, planned: PlannedThrow, aim: Aim, miss: Miss, direction: number): Place {
  if (miss === "feet") return aim.thrower ? placeAt(pointOf(aim.thrower), aim.thrower) : aim.point;
  return miss ? placeTowards(aim.point, direction, metresOff(state, planned, miss)) : aim.point;
}

/** With no map, a miss takes the explosive that much further from everybody. */
function namedVictimsAfter(state: FieldState, planned: PlannedThrow, miss: Miss): Victim[] {
  const { who, named, length } = planned;
  const further = (victims: readonly Victim[], off: number) =>
    victims.map((each) => ({ ...each, metres: each.metres + off }));
  if (miss !== "feet") return further(named, metresOff(state, planned, miss));
  return [
    { who, metres: 0 },
    ...further(
      named.filter((each) => each.who !== who),
      length,
    ),
  ];
}

function rollDirection(play: Play, who: Id): number {
  const keyed = { who, key: "direction" };
  const { rolled, line } = play.roll({ ...keyed, title: i18n("explosives.direction"), dice: plainDice(1, DIRECTIONS) });
  const total = play.total(keyed, [{ id: "explosives.direction", value: rolled, ...rulingOn("explosives") }]);
  const arrow = "→↘↓↙←↖↑↗".at((total.value - 1) % DIRECTIONS) ?? "";
  play.trace.push({ ...line, total, tags: [{ text: arrow }] });
  return total.value;
}

/** The GM's point is an override, whose value is the two coordinates. */
export const pointAsOverride = ([x, y]: Point) => `${x} ${y}`;

function overriddenPoint(play: Play, keyed: Keyed): Point | undefined {
  const point = String(play.overrideOf(keyed)).split(" ").map(Number);
  return v.is(pointSchema, point) ? point : undefined;
}

/** Says where a throw lands, which the GM may change, and sets it off there. */
export function landThrow<P extends FieldPlay>(rules: BlastRules<P>, play: P, planned: PlannedThrow, miss: Miss): void {
  const { who, explosive, aim } = planned;
  const blast = { explosive, thrown: { by: who, item: explosive.id } };
  const source = rulingOn("explosives");
  const off = miss === "feet" ? 0 : toTenths(metresOff(play, planned, miss));
  // How far off it lands depends on how far it was thrown.
  const text = off
    ? i18n("explosives.note.off", { metres: secretWord("presence", who, off) })
    : i18n(`explosives.note.${miss === "feet" ? miss : "onTarget"}`);
  if (!aim) {
    play.note(text, { source, ...play.forActor });
    return explode(rules, play, blast, namedVictimsAfter(play, planned, miss));
  }
  const direction = miss && miss !== "feet" ? rollDirection(play, who) : 1;
  const keyed = { who, key: "landing" };
  const moved = overriddenPoint(play, keyed);
  const place = moved ? placeAt(moved, aim.point) : landingOf(play, planned, aim, miss, direction);
  play.note(moved ? i18n("explosives.note.moved") : text, {
    ...OPEN,
    source: moved ? BY_THE_GM : source,
    landing: { key: keyed.key, area: { ...place, radii: radiiOf(explosive) } },
  });
  return explode(rules, play, blast, victimsAt(place, aim.bystanders));
}

const EACH_DIRECTION = new Map(Array.from({ length: DIRECTIONS }, (_, index) => [index + 1, 1 / DIRECTIONS]));

/** What an explosion may do to somebody in one zone, if the viewer may know. */
export interface ZoneOutcomes {
  results: readonly Outcome[];
  of(zone: number): Distribution<string>;
}

const UNTOUCHED = { id: "outside", label: i18n("explosives.outside") };

/** For a victim whose sheet the viewer may not read. */
const BY_ZONE: ZoneOutcomes = {
  results: [3, 2, 1].map((zone) => ({ id: `zone${zone}`, label: i18n("explosives.zone", { zone }) })),
  of: (zone) => certain(`zone${zone}`),
};

/** For each one who is in the area as it is aimed: the chance that it catches them, wherever it lands, and what it does. */
export function throwOdds<P extends FieldPlay>(
  rules: BlastRules<P>,
  play: P,
  planned: PlannedThrow,
  misses: Distribution<Miss>,
  outcomesFor: (damage: Omit<BlastDamage, "zone">) => ZoneOutcomes | undefined,
): Odds[] {
  const { who: by, explosive, aim } = planned;
  const victimsAfter = (miss: Miss, direction: number) =>
    aim
      ? victimsAt(landingOf(play, planned, aim, miss, direction), aim.bystanders)
      : namedVictimsAfter(play, planned, miss);
  const landings = chained(misses, (miss) => mapped(EACH_DIRECTION, (direction) => victimsAfter(miss, direction)));
  const count = radiiOf(explosive).length;
  return victimsAfter(0, 1).flatMap(({ who, metres }): Odds | [] => {
    const aimed = zoneAt(explosive, metres);
    if (aimed > count) return [];
    const shelter = zonesOfCover(rules, play, who);
    const zones = mapped(
      landings,
      (all) => zoneAt(explosive, all.find((each) => each.who === who)?.metres ?? Infinity) + shelter,
    );
    const title = i18n(shelter ? "explosives.odds.sheltered" : "explosives.odds.zone", { who: { who }, zone: aimed });
    const odds = { who, key: "zone", title, chance: chanceThat(zones, (zone) => zone <= count) };
    const known = outcomesFor({ who, roller: by, explosive, thrown: { by, item: explosive.id } }) ?? BY_ZONE;
    const outcomes = chained(zones, (zone) => (zone > count ? certain(UNTOUCHED.id) : known.of(zone)));
    return { ...odds, outcomes: sharesOf([UNTOUCHED, ...known.results], outcomes) };
  });
}
