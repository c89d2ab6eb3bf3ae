import { nameOfItem } from "../../core/items";
import { impossible } from "../../core/refusal";
import { say } from "../../core/words";
import { inflict, planDamage } from "../attacks/damage";
import { range } from "../attacks/range";
import { attackSchema, type AttackRule } from "../attacks/rule";
import { planTarget, strike } from "../attacks/strike";
import { visibility } from "../attacks/visibility";
import { addBullets, damageOf, requireBullets, requireWeapon, weaponIn } from "../attacks/weapons";
import { defineAction } from "../game";
import { planRoll } from "../rolling/pool";
import { makeRoll } from "../rolling/roll";
import { planAction, takeAction } from "../turn";
import { cojonesField, partialField } from "./fields";

const RULES: readonly AttackRule[] = [range, visibility];

/** Attacks: one shot or blow at one target. */
export const attack = defineAction({
  schema: attackSchema,
  icon: "crosshairs",
  title(state, intent) {
    if (intent.with === undefined) return say("d6.action.unarmed");
    const weapon = weaponIn(state, intent);
    return weapon ? say("d6.action.attackWith", { weapon: nameOfItem(weapon) }) : say("d6.action.attack");
  },
  form: (state, intent) => [
    { type: "character", name: "at", label: say("d6.field.target") },
    ...RULES.flatMap((rule) => rule.fields?.(state, intent, weaponIn(state, intent)) ?? []),
    partialField(state),
    cojonesField(state, intent.by),
  ],
  plan(play, intent) {
    const { by, at, cojones } = intent;
    const attacker = play.get(by);
    if (play.get(at) === attacker) impossible("d6.refused.ownTarget", { who: { who: by } });
    const weapon = intent.with === undefined ? undefined : requireWeapon(play, by, intent.with);
    const action = planAction(play, intent);
    if (weapon && !weapon.ready) play.forbid("d6.refused.notReady", { weapon: nameOfItem(weapon) });
    if (weapon) requireBullets(play, weapon, play.settings.shotBullets);

    const effects = RULES.map((rule) => rule.modifiers(play, intent, weapon));
    const termsOf = (part: "difficulty" | "damage") => effects.flatMap((effect) => effect[part] ?? []);
    const modifiers = [action.modifiers, ...effects.map((effect) => effect.roll ?? {})];
    const roll = planRoll(play, { who: by, key: "attack", skill: weapon?.skill ?? "brawling", cojones, modifiers });
    const target = planTarget(play, at, termsOf("difficulty"));
    const damage = planDamage(play, by, at, [...damageOf(play, attacker, weapon), ...termsOf("damage")]);
    return { figures: [roll, target, damage, ...action.figures], action, weapon, roll, target, damage };
  },
  run(play, { by }, { action, weapon, roll, target, damage }) {
    takeAction(play, action);
    if (weapon) addBullets(play, by, weapon, -play.settings.shotBullets);
    const { total } = makeRoll(play, roll, target.sum.value);
    if (strike(play, total.value, target) === "hit") inflict(play, damage);
  },
});
