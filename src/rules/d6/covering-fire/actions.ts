import * as v from "valibot";
import { sumOf } from "../../dice/sum";
import type { DialogField } from "../../engine/action";
import { characters, flag, integer, metres, text } from "../../engine/intent";
import { impossible } from "../../engine/refusal";
import type { RollLine } from "../../engine/trace";
import { distanceBetween, pointSchema, toTenths } from "../../map/geometry";
import { canSee, keptPosition, placeMeant, positionOf } from "../../map/places";
import { keptBystanders } from "../../shared/explosives/explosives";
import { planShotOnMap } from "../../shared/shots";
import { nameOfItem, takesBullets } from "../../state/items";
import { rulingOn } from "../../state/settings";
import type { Id } from "../../state/state";
import { type DisplayText, i18n, PIPS_IN_A_DIE } from "../../state/text";
import { refuseSelfTarget } from "../attacks/targets";
import { addBullets, damageOf, requireBullets, requireReady, requireWeapon, titleWithWeapon } from "../attacks/weapons";
import { GAME } from "../basics";
import type { Weapon } from "../character";
import { wholeDice } from "../character/code";
import { type D6Play, type D6State, defineAction } from "../define";
import { cojonesField, partialField, titleWithTargets } from "../fields";
import { hitOdds, withWounds } from "../odds";
import { halving } from "../rolling/modifiers";
import { planRoll } from "../rolling/pool";
import { rollInForce } from "../rolling/roll";
import { SETTINGS, term } from "../settings";
import { actionSchema, planAction, takeAction } from "../turns/acting";
import { coveringFireOf, planCoveredTarget, planCrossing, resolveCoveringFire, resolveCrossing } from "./fire";

const halfRoundedDown = (pips: number) => Math.floor(wholeDice(pips) / 2) * PIPS_IN_A_DIE;

const coveringSchema = v.strictObject({
  ...actionSchema.entries,
  with: text,
  bullets: v.optional(integer(0)),
  /** Who is in the area already, besides those whom its circle holds. */
  at: v.optional(characters),
  point: v.optional(pointSchema),
  radius: v.optional(metres),
  /** What the place is called. */
  name: v.optional(text),
  cojones: flag,
});
type CoveringIntent = v.InferOutput<typeof coveringSchema>;

function placeFields(state: D6State, { by = "" }: Partial<CoveringIntent>): DialogField[] {
  const { coveringRadius: placeholder, mostCoveringRadius: max } = state.settings;
  if (!positionOf(state, by)) {
    return [
      { type: "text", name: "name", label: i18n("d6.field.placeName"), hint: i18n("d6.hint.placeName") },
      { type: "character", name: "at", label: i18n("d6.field.inArea"), many: true, optional: true },
    ];
  }
  return [
    { type: "point", name: "point", label: i18n("battlefield.point") },
    { type: "number", name: "radius", label: i18n("d6.field.radius"), min: 0, max, placeholder },
  ];
}

/** Covering fire: its circle, and whoever is in it when it starts. */
function planCircle(
  play: D6Play,
  { by: who, point, radius = play.settings.coveringRadius }: CoveringIntent,
  weapon: Weapon,
) {
  if (!point) return { inside: [] };
  const most = play.settings.mostCoveringRadius;
  if (!radius || radius > most) impossible("d6.refused.coveringRadius", { radius, most });
  const shooter = keptPosition(play, who);
  const centre = placeMeant(play, who, point, shooter);
  const distance = shooter ? toTenths(distanceBetween(shooter, centre)) : 0;
  if (distance > weapon.long)
    play.forbid("d6.refused.outOfRange", { weapon: nameOfItem(weapon), long: weapon.long, metres: distance });
  const near = keptBystanders(GAME, play, { who, key: "bystanders" }, centre, radius).map((each) => each.who);
  const walled = play.fromMap({ who, key: "walled" }, () => near.filter((each) => !canSee(play, who, each)), []);
  return { area: { ...centre, radius }, inside: near.filter((each) => each !== who && !walled.includes(each)) };
}

/** Covering fire: one roll with half the dice is noted, and stands until the shooter's next action. */
export const coveringFire = defineAction({
  schema: coveringSchema,
  icon: "arrows-to-dot",
  rolls: true,
  area: true,
  vehicles: ["at"],
  title(state, intent) {
    const title = titleWithWeapon(state, intent, i18n("d6.rule.covering"));
    return intent.name
      ? i18n("d6.action.at", { action: title, at: { text: intent.name } })
      : titleWithTargets(title, intent.at);
  },
  form(state, intent) {
    const { leastCoveringBullets: min, mostCoveringBullets: max } = state.settings;
    const hint = i18n("d6.hint.coveringBullets", { min, max });
    return [
      ...placeFields(state, intent),
      { type: "number", name: "bullets", label: i18n("d6.field.bullets"), hint, min, max, placeholder: min },
      partialField(state),
      cojonesField(state, intent.by),
    ];
  },
  plan(play, intent) {
    const { settings } = play;
    const { leastCoveringBullets: min, mostCoveringBullets: max } = settings;
    const { by, at = [], bullets = min, cojones } = intent;
    refuseSelfTarget(play, by, at);
    const weapon = requireWeapon(play, by, intent.with);
    if (!takesBullets(weapon)) impossible("d6.refused.takesNoBullets", { weapon: nameOfItem(weapon) });
    const action = planAction(play, intent, at, [weapon.id]);
    requireReady(play, weapon);
    if (bullets < min || bullets > max) play.forbid("d6.refused.coveringBullets", { min, max, bullets });
    requireBullets(play, weapon, bullets);
    const { area, inside } = planCircle(play, intent, weapon);
    for (const who of at) planShotOnMap(play, by, who, 0);

    const modifiers = [{ halvings: [halving(term(settings, "covering", 0), halfRoundedDown)] }, action.modifiers];
    const circumstances = { weapon: weapon.id };
    const roll = planRoll(play, { who: by, key: "attack", skill: weapon.skill, cojones, modifiers, circumstances });
    const { terms } = sumOf("code", [...damageOf(play, play.get(by), weapon), term(settings, "coveringDamage")]);
    const targets = [...new Set([...at, ...inside])].map((who) => planCoveredTarget(play, by, who, terms, weapon.id));
    const areas = area ? [{ ...area, radii: [area.radius] }] : [];
    const warnings = !area && !at.length && positionOf(play, by) ? [i18n("d6.warning.noPoint")] : [];
    return {
      numbers: [roll, ...targets, ...action.numbers],
      areas,
      warnings,
      area,
      action,
      weapon,
      bullets,
      roll,
      terms,
      targets,
    };
  },
  run(play, { by: who, name }, { area, action, weapon, bullets, roll, terms, targets }) {
    takeAction(play, action, { immediately: () => addBullets(play, who, weapon, -bullets) });
    const fire = { weapon: weapon.id, damage: terms, ...(area && { area }), ...(name && { name }) };
    const takeEffect = (line: RollLine) => play.mark(who, { kind: "covering", total: line.total.value, ...fire });
    const total = rollInForce(play, roll, takeEffect).total.value;
    if (area)
      play.note(i18n("d6.note.coveringCircle", { radius: area.radius }), {
        source: rulingOn("covering"),
        ...play.forActor,
      });
    try {
      resolveCoveringFire(play, total, targets);
    } finally {
      // It doesn't wait for answers, since that would tell of somebody hidden who is being asked.
      play.note(i18n("d6.note.covering", { who: { who }, total }), { who, tone: "good", source: SETTINGS.covering });
    }
  },
  odds: (play, { roll, targets }, knows) =>
    targets.map((target) => withWounds(play, hitOdds(play, roll, target), target.damage, knows)),
});

/** The title of crossing somebody's covering fire, by its name if it has one. */
export function crossTitle(state: D6State, of: Id): DisplayText {
  const shooter = state.find(of);
  const name = shooter && coveringFireOf(state, shooter)?.name;
  return name
    ? i18n("d6.action.crossNamed", { of: { who: of }, name: { text: name } })
    : i18n("d6.action.cross", { of: { who: of } });
}

/** Covering fire: whoever enters the area, or leans into it, meets the noted total. Moving is free. */
export const cross = defineAction({
  schema: v.strictObject({ by: text, of: text }),
  icon: "person-running",
  vehicles: ["by"],
  title: (state, { of }) => (of === undefined ? i18n("d6.rule.covering") : crossTitle(state, of)),
  plan(play, { by, of }) {
    refuseSelfTarget(play, of, [by]);
    const crossing = planCrossing(play, by, of);
    return { numbers: crossing.targets.flatMap((target) => [target, target.damage]), crossing };
  },
  run: (play, _intent, { crossing }) => resolveCrossing(play, crossing),
});
