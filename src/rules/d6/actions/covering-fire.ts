import * as v from "valibot";
import { characters, flag, integer, text } from "../../core/intent";
import { nameOfItem } from "../../core/items";
import { impossible } from "../../core/refusal";
import { sumOf } from "../../core/sum";
import { i18n, PIPS_IN_A_DIE } from "../../core/text";
import { coveringFireOf, planCoveredTarget, resolveCoveringFire } from "../attacks/covering-fire";
import { refuseSelfTarget } from "../attacks/targets";
import {
  addBullets,
  damageOf,
  requireBullets,
  requireReady,
  requireWeapon,
  takesBullets,
  titleWithWeapon,
} from "../attacks/weapons";
import { wholeDice } from "../code";
import { cojonesField, partialField } from "../fields";
import { defineAction } from "../game";
import { hitOdds, withWounds } from "../odds";
import { halving } from "../rolling/modifiers";
import { planRoll } from "../rolling/pool";
import { makeRoll } from "../rolling/roll";
import { SETTINGS, term } from "../settings";
import { titleWithTargets } from "../text";
import { actionSchema, planAction, takeAction } from "../turn";

const halfRoundedDown = (pips: number) => Math.floor(wholeDice(pips) / 2) * PIPS_IN_A_DIE;

/** Covering fire: one roll with half the dice is noted, and stands until the shooter's next action. */
export const coveringFire = defineAction({
  schema: v.strictObject({
    ...actionSchema.entries,
    with: text,
    bullets: v.optional(integer(0)),
    /** Who is in the area already. */
    at: v.optional(characters),
    cojones: flag,
  }),
  icon: "arrows-to-dot",
  title: (state, intent) => titleWithTargets(titleWithWeapon(state, intent, i18n("d6.rule.covering")), intent.at),
  form(state, { by }) {
    const { leastCoveringBullets: min, mostCoveringBullets: max } = state.settings;
    const hint = i18n("d6.hint.coveringBullets", { min, max });
    return [
      { type: "number", name: "bullets", label: i18n("d6.field.bullets"), hint, min, max, placeholder: min },
      { type: "character", name: "at", label: i18n("d6.field.inArea"), many: true, optional: true },
      partialField(state),
      cojonesField(state, by),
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
    const modifiers = [{ halvings: [halving(term(settings, "covering", 0), halfRoundedDown)] }, action.modifiers];
    const circumstances = { weapon: weapon.id };
    const roll = planRoll(play, { who: by, key: "attack", skill: weapon.skill, cojones, modifiers, circumstances });
    const { terms } = sumOf("code", [...damageOf(play, play.get(by), weapon), term(settings, "coveringDamage")]);
    const targets = at.map((who) => planCoveredTarget(play, by, who, terms, weapon.id));
    return { numbers: [roll, ...targets, ...action.numbers], action, weapon, bullets, roll, terms, targets };
  },
  run(play, { by: who }, { action, weapon, bullets, roll, terms, targets }) {
    takeAction(play, action, { immediately: () => addBullets(play, who, weapon, -bullets) });
    const total = makeRoll(play, roll, "any").total.value;
    play.mark(who, { kind: "covering", total, weapon: weapon.id, damage: terms });
    resolveCoveringFire(play, total, targets);
    play.note(i18n("d6.note.covering", { who: { who }, total }), { who, tone: "good", source: SETTINGS.covering });
  },
  odds: (play, { roll, targets }, knows) =>
    targets.map((target) => withWounds(play, hitOdds(play, roll, target), target.damage, knows)),
});

/** Covering fire: whoever enters the area, or leans into it, meets the noted total. Moving is free. */
export const cross = defineAction({
  schema: v.strictObject({ by: text, of: text }),
  icon: "person-running",
  title: (_state, { of }) =>
    of === undefined ? i18n("d6.rule.covering") : i18n("d6.action.cross", { of: { who: of } }),
  plan(play, { by, of }) {
    refuseSelfTarget(play, of, [by]);
    const fire = coveringFireOf(play, play.get(of)) ?? impossible("d6.refused.notCovering", { who: { who: of } });
    const target = planCoveredTarget(play, of, by, fire.damage, fire.weapon);
    return { numbers: [target, target.damage], fire, target };
  },
  run(play, { by, of }, { fire, target }) {
    play.dependOn(fire);
    play.note(i18n("d6.note.cross", { who: { who: by }, of: { who: of }, total: fire.total }), {
      who: by,
      source: SETTINGS.covering,
    });
    resolveCoveringFire(play, fire.total, [target]);
  },
});
