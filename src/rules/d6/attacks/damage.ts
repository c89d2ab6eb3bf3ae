import type { PlannedNumber } from "../../core/action";
import { nameOfItem } from "../../core/items";
import type { Circumstances } from "../../core/modifiers/modifier";
import type { Id } from "../../core/state";
import { sumOf, type Terms } from "../../core/sum";
import { i18n } from "../../core/text";
import { pipsOf } from "../code";
import { addScratch, addWound, woundLevel } from "../conditions/wounds";
import { bestArmourOf } from "../equipment";
import type { D6Play } from "../game";
import { applyScalings, halving, type Scaling } from "../rolling/modifiers";
import { makePlainRoll } from "../rolling/roll";
import { term, type D6Settings } from "../settings";
import { planStamina, rollAgainstStun } from "./stun";

/** The rows of the wound table, each starting at the setting `ROWFrom`. */
const WOUND_ROWS = ["scratched", "wounded", "incapacitated", "mortal", "dead"] as const;
type WoundResult = (typeof WOUND_ROWS)[number] | "none";

const resultName = (result: string) => i18n(result === "none" ? "d6.option.unhurt" : `d6.status.${result}`);
/** Every result of the wound table, with its label. */
export const WOUND_RESULTS = (["none", ...WOUND_ROWS] as const).map((id) => ({ id, label: resultName(id) }));

interface DamageOptions {
  /** Meant to stun: half the dice, and no worse than one wound. */
  stun?: boolean;
  /** Automatic fire at one target multiplies the total. */
  doubled?: boolean;
  /** For the title, where the card has several victims or doesn't name this one itself. */
  namesVictim?: boolean;
  circumstances?: Circumstances;
}

/** A pool of damage. `who` is the victim, and `by` rolls it. */
export interface PlannedDamage extends PlannedNumber, DamageOptions {
  by: Id;
  suffix: string;
}

/** Plans a roll of damage by `by` against `who`. The intent's modifiers apply to it, whoever rolls. */
export function planDamage(
  play: D6Play,
  by: Id,
  who: Id,
  terms: Terms,
  suffix = "",
  damageOptions: DamageOptions = {},
): PlannedDamage {
  const keyed = { who, key: `damage${suffix}` };
  const all = applyScalings(terms, damageOptions.stun ? [halving(term(play.settings, "stunDamage", 0))] : []);
  const modifiable = { owner: by, names: ["damage"], circumstances: damageOptions.circumstances };
  const sum = play.pool(keyed, "code", all, {
    modifiable,
    takesModifiers: true,
    floor: term(play.settings, "leastDamage"),
  });
  const title = damageOptions.namesVictim ? i18n("d6.roll.damageTo", { who: { who } }) : i18n("d6.term.damage");
  return { ...keyed, ...damageOptions, title, sum, by, knownTo: by, suffix };
}

/** Wounds: the victim resists with Strength plus the best armour that they wear. */
export function planResistance(play: D6Play, { who, suffix }: PlannedDamage): PlannedNumber {
  const { strength, items } = play.get(who);
  const keyed = { who, key: `resist${suffix}` };
  const armour = bestArmourOf(items);
  const terms = [
    term(play.settings, "ability", pipsOf(strength), i18n("d6.attribute.strength")),
    armour && term(play.settings, "armour", pipsOf(armour.protection), nameOfItem(armour)),
  ];
  const modifiable = { names: ["resist", "strength"], owner: who };
  const sum = play.pool(keyed, "code", terms, { modifiable, floor: term(play.settings, "leastDice") });
  return { ...keyed, title: i18n("d6.term.resisted"), sum };
}

/** Automatic fire at one target multiplies the total of the damage. */
export const damageScalings = (settings: D6Settings, { doubled }: PlannedDamage): Scaling[] =>
  doubled ? [(total) => term(settings, "autoDoubled", total * (settings.autoFactor - 1))] : [];

/** Wounds: the row for what the damage exceeds the resistance by, and the result once a stunning attack is capped. */
export function readWoundTable(settings: D6Settings, { stun }: PlannedDamage, excess: number) {
  const row: WoundResult = WOUND_ROWS.findLast((each) => excess >= settings[`${each}From`]) ?? "none";
  const capped = !!stun && excess >= settings.incapacitatedFrom;
  return { row, capped, result: capped ? "wounded" : row } as const;
}

/** Applies a result of the wound table, and returns the text that reports it. */
function applyResult(play: D6Play, who: Id, result: WoundResult) {
  if (result === "none") return i18n("d6.note.unhurt", { who: { who } });
  const params = { who: { who }, result: resultName(result) };
  if (result === "scratched") addScratch(play, who);
  else addWound(play, who, result);
  const level = woundLevel(play.get(who));
  if (result === "scratched" || !level || level === result) return i18n("d6.note.wound", params);
  return i18n("d6.note.worse", { ...params, level: resultName(level) });
}

/** Wounds: rolls damage and resistance, and applies the table's result. The GM may rule another. */
export function rollDamage(play: D6Play, damage: PlannedDamage): { rolled: number; result: WoundResult } {
  const { who, by, suffix } = damage;
  const { settings } = play;
  const tags = damage.doubled ? [i18n("card.times", { times: settings.autoFactor })] : [];
  const [rolled = 0, resisted = 0] = play.each([damage, planResistance(play, damage)], (pool) =>
    pool === damage ? makePlainRoll(play, pool, by, damageScalings(settings, damage), tags) : makePlainRoll(play, pool),
  );
  const sum = sumOf("number", [term(settings, "damage", rolled), term(settings, "resisted", 0 - resisted)]);
  const { row, capped, result: read } = readWoundTable(settings, damage, sum.value);
  const { value: result, note } = play.verdict<WoundResult>({ who, key: `wound${suffix}` }, read, WOUND_RESULTS);
  const { rule, origin } = term(settings, capped ? "stunCap" : `${row === "none" ? "scratched" : row}From`);
  const stamina = damage.stun && result !== "none" && planStamina(play, who, suffix);
  const tone = result === "none" ? "good" : "bad";
  play.note(applyResult(play, who, result), { who, tone, sum, source: { rule, origin }, ...note });
  if (stamina) rollAgainstStun(play, stamina, rolled, result !== "scratched");
  return { rolled, result };
}
