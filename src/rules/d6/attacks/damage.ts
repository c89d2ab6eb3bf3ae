import type { PlannedNumber } from "../../core/action";
import { nameOfItem } from "../../core/items";
import type { Id } from "../../core/state";
import { sumOf, type Terms } from "../../core/sum";
import { i18n } from "../../core/text";
import { pipsOf } from "../code";
import type { D6Play } from "../game";
import { halving, scaled, type Scaling } from "../rolling/modifiers";
import { plainRoll } from "../rolling/roll";
import { term, type D6Settings } from "../settings";
import { scratch, wound, woundLevel } from "../wounds";
import { planStamina, withstandStun } from "./stun";

/** The rows of the wound table, each starting at the setting `ROWFrom`. */
const ROWS = ["scratched", "wounded", "incapacitated", "mortal", "dead"] as const;
type Result = (typeof ROWS)[number] | "none";

const nameOf = (result: string) => i18n(result === "none" ? "d6.option.unhurt" : `d6.status.${result}`);
export const RESULTS = (["none", ...ROWS] as const).map((id) => ({ id, label: nameOf(id) }));

interface Manner {
  /** Meant to stun: half the dice, and no worse than one wound. */
  stun?: boolean;
  /** Automatic fire at one target multiplies the total. */
  doubled?: boolean;
  /** The title names the victim, where the card has several or doesn't name them itself. */
  named?: boolean;
}

/** Keyed by the victim. */
export interface Damage extends PlannedNumber, Manner {
  by: Id;
  suffix: string;
}

export function planDamage(play: D6Play, by: Id, who: Id, terms: Terms, suffix = "", manner: Manner = {}): Damage {
  const keyed = { who, key: `damage${suffix}` };
  const all = scaled(terms, manner.stun ? [halving(term(play.settings, "stunDamage", 0))] : []);
  const sum = play.pool(keyed, "code", all, { floor: term(play.settings, "leastDamage"), takesModifiers: true });
  const title = manner.named ? i18n("d6.roll.damageTo", { who: { who } }) : i18n("d6.term.damage");
  return { ...keyed, ...manner, title, sum, by, knownTo: by, suffix };
}

/** Wounds: the victim resists with Strength plus the armour that they wear. */
export function planResistance(play: D6Play, { who, suffix }: Damage): PlannedNumber {
  const { strength, items } = play.get(who);
  const keyed = { who, key: `resist${suffix}` };
  const terms = [
    term(play.settings, "ability", pipsOf(strength), i18n("d6.attribute.strength")),
    ...items.map(
      (item) =>
        item.type === "d6Armour" &&
        item.worn &&
        term(play.settings, "armour", pipsOf(item.protection), nameOfItem(item)),
    ),
  ];
  const sum = play.pool(keyed, "code", terms, { floor: term(play.settings, "leastDice") });
  return { ...keyed, title: i18n("d6.term.resisted"), sum };
}

export const damageScalings = (settings: D6Settings, { doubled }: Damage): Scaling[] =>
  doubled ? [(total) => term(settings, "autoDoubled", total * (settings.autoFactor - 1))] : [];

/** Wounds: the row for what the damage exceeds the resistance by, and what it comes to under the cap on stunning. */
export function readWound(settings: D6Settings, { stun }: Damage, excess: number) {
  const row: Result = ROWS.findLast((each) => excess >= settings[`${each}From`]) ?? "none";
  const capped = !!stun && excess >= settings.incapacitatedFrom;
  return { row, capped, result: capped ? "wounded" : row } as const;
}

/** Applies a result, and words it. */
function suffer(play: D6Play, who: Id, result: Result) {
  if (result === "none") return i18n("d6.note.unhurt", { who: { who } });
  const params = { who: { who }, result: nameOf(result) };
  if (result === "scratched") scratch(play, who);
  else wound(play, who, result);
  const level = woundLevel(play.get(who));
  if (result === "scratched" || !level || level === result) return i18n("d6.note.wound", params);
  return i18n("d6.note.worse", { ...params, level: nameOf(level) });
}

/** Wounds: what the damage exceeds the resistance by is read on the table. The GM may rule another result. */
export function inflict(play: D6Play, damage: Damage): { rolled: number; result: Result } {
  const { who, by, suffix } = damage;
  const { settings } = play;
  const [rolled = 0, resisted = 0] = play.each([damage, planResistance(play, damage)], (pool) =>
    pool === damage ? plainRoll(play, pool, by, damageScalings(settings, damage)) : plainRoll(play, pool),
  );
  const sum = sumOf("number", [term(settings, "damage", rolled), term(settings, "resisted", 0 - resisted)]);
  const { row, capped, result: read } = readWound(settings, damage, sum.value);
  const { value: result, note } = play.verdict<Result>({ who, key: `wound${suffix}` }, read, RESULTS);
  const { rule, origin } = term(settings, capped ? "stunCap" : `${row === "none" ? "scratched" : row}From`);
  const stamina = damage.stun && result !== "none" && planStamina(play, who, suffix);
  const tone = result === "none" ? "good" : "bad";
  play.note(suffer(play, who, result), { who, tone, sum, source: { rule, origin }, ...note });
  if (stamina) withstandStun(play, stamina, rolled, result !== "scratched");
  return { rolled, result };
}
