import type { PlannedNumber } from "../../core/action";
import { nameOfItem } from "../../core/items";
import { i18n } from "../../core/text";
import type { Weapon } from "../character";
import type { D6Play } from "../game";
import { planRoll, type PlannedRoll } from "../rolling/pool";
import { openRoll } from "../rolling/roll";
import type { Assault } from "./assault";
import { inflict, planDamage, type Damage } from "./damage";
import { fireMode, requireMode } from "./fire-modes";
import { friendlyFire, strayIntoAlly } from "./friendly-fire";
import { hands } from "./hands";
import { preciseFields, precision } from "./precision";
import { range } from "./range";
import type { AttackIntent, AttackRule, Blow } from "./rule";
import { planTarget, strikeAll, type Target } from "./strike";
import { damageOf, isRanged } from "./weapons";

const aiming: AttackRule = { fields: preciseFields, effect: (play, { intent }) => precision(play, intent) };

/** In the order of the dialog. */
export const RULES: readonly AttackRule[] = [fireMode, range, friendlyFire, aiming, hands];

/** One attack roll, with one weapon, against each target's own difficulty. */
export interface Volley {
  weapon?: Weapon;
  bullets: number;
  suffix: string;
  roll: PlannedRoll;
  targets: readonly (Target & { blow: Blow; damage: Damage })[];
  numbers: readonly PlannedNumber[];
}

/** `hand` is 1 for the second of two weapons. */
export function planVolley(
  play: D6Play,
  intent: AttackIntent,
  assault: Assault,
  weapon: Weapon | undefined,
  hand: number,
): Volley {
  const { by, at, stun } = intent;
  const suffix = hand ? "2" : "";
  const bullets = requireMode(play, intent, weapon);
  const base = [...damageOf(play, play.get(by), weapon), ...(isRanged(weapon) ? [] : assault.bonusDamage)];
  const manner = { stun, doubled: intent.mode === "auto" && at.length === 1, named: at.length > 1 };
  const targets = at.map((who, place) => {
    const blow = { intent, weapon, at: who, place };
    const effects = RULES.map((rule) => rule.effect(play, blow));
    const termsOf = (part: "difficulty" | "damage") => effects.flatMap((effect) => effect[part] ?? []);
    const damage = planDamage(play, by, who, [...base, ...termsOf("damage")], suffix, manner);
    return { ...planTarget(play, who, termsOf("difficulty"), suffix), blow, damage, effects };
  });
  // Only shots have several targets, and nothing about a shot's target changes the roll or the damage.
  const [first] = targets;
  const roll = planRoll(play, {
    who: by,
    key: `attack${suffix}`,
    skill: weapon?.skill ?? "brawling",
    title: weapon && intent.second !== undefined ? nameOfItem(weapon) : undefined,
    cojones: intent.cojones && !hand,
    modifiers: [
      ...(hand ? assault.unprepared : assault.modifiers),
      ...(first?.effects ?? []).flatMap((each) => each.roll ?? []),
    ],
  });
  const title = manner.doubled
    ? i18n("d6.roll.damageTimes", { times: play.settings.autoFactor })
    : i18n("d6.term.damage");
  const numbers = [roll, ...targets, ...(first ? [{ ...first.damage, title }] : [])];
  return {
    weapon,
    bullets,
    suffix,
    roll,
    targets,
    numbers: numbers.map(({ who, key, title, sum, knownTo }) => ({ who, key, title, sum, knownTo })),
  };
}

export function loose(play: D6Play, { roll, targets, suffix }: Volley): void {
  const thrown = openRoll(play, roll);
  const missedBy = (total: number) => targets.filter(({ sum }) => sum.value > total);
  const [nearest] = missedBy(thrown.line.total.value)
    .map(({ sum }) => sum.value)
    .sort((a, b) => a - b);
  const total = thrown.close(nearest).total.value;
  strikeAll(play, total, targets, ({ damage }) => inflict(play, damage));
  strayIntoAlly(
    play,
    missedBy(total).map(({ blow, sum }) => ({ blow, margin: sum.value - total })),
    suffix,
  );
}
