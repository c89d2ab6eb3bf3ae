import type { PlannedNumber } from "../../core/action";
import type { Keyed } from "../../core/answers";
import { nameOfReference } from "../../core/items";
import { malformed } from "../../core/refusal";
import { valueOf, type Sum, type Term, type Terms } from "../../core/sum";
import type { DisplayText } from "../../core/text";
import type { D6Play } from "../game";
import { term } from "../settings";
import { abilityOf } from "../skills";
import { CONDITIONS } from "./conditions";
import { cojonesKey } from "./extras";
import { scaled, type RollModifiers, type Scaling } from "./modifiers";

export interface RollSpec extends Keyed {
  /** An attribute, or a skill's key or id. */
  skill: string;
  /** By default, the skill's name. */
  title?: DisplayText;
  cojones?: boolean;
  /** The character cannot decline it, so it is never refused for lack of dice. */
  compelled?: boolean;
  /** A dodge, or the resisting side of a manoeuvre. */
  defending?: boolean;
  /** The wound level takes no dice from it. */
  unwounded?: boolean;
  modifiers?: readonly RollModifiers[];
}

export interface PlannedRoll extends PlannedNumber {
  cojones: boolean;
  onTotal: readonly Scaling[];
}

/** Rolling, steps 1 to 3: Cojones doubles the character's own code, then come halvings, then dice. */
function build(play: D6Play, spec: RollSpec): { name: DisplayText; terms: Terms; onTotal: Scaling[] } {
  const character = play.get(spec.who);
  const { name, pips } =
    abilityOf(character, spec.skill) ??
    malformed("d6.refused.unknownSkill", { who: { who: spec.who }, skill: nameOfReference(spec.skill) });
  const modifiers = [...(spec.modifiers ?? []), ...CONDITIONS.map((condition) => condition(play, character, spec))];
  const own = [term(play.settings, "ability", pips, name), !!spec.cojones && term(play.settings, "cojones", pips)];
  const halved = scaled(
    own,
    modifiers.flatMap(({ halvings = [] }) => halvings),
  );
  const terms = [...halved, ...modifiers.flatMap(({ dice = [] }) => dice)];
  return { name, terms, onTotal: modifiers.flatMap(({ onTotal = [] }) => onTotal) };
}

export const hasDiceFor = (play: D6Play, spec: RollSpec) => valueOf(build(play, spec).terms) >= play.settings.leastDice;

export const choseCojones = (play: D6Play, roll: Keyed) => !!play.chosen(cojonesKey(roll));

const includes = (sum: Sum, { id }: Term) => sum.terms.some((each) => each.id === id);

/** The pool of a roll of an attribute or skill. Below the least dice it is refused, or raised to them if compelled. */
export function planRoll(play: D6Play, spec: RollSpec): PlannedRoll {
  const { who, key } = spec;
  const { name, terms, onTotal } = build(play, { ...spec, cojones: !!spec.cojones || choseCojones(play, spec) });
  const floor = term(play.settings, "leastDice");
  const sum = play.pool(spec, "code", terms, { floor });
  // Read from the pool, which is kept, so that the point is paid for exactly when its dice were rolled.
  const cojones = includes(sum, term(play.settings, "cojones", 0));
  if (cojones && play.get(who).cojones < 1) play.forbid("d6.refused.noCojones", { who: { who } });
  if (!spec.compelled && includes(sum, floor)) {
    play.forbid("d6.refused.tooFewDice", { who: { who }, skill: name, least: { code: floor.value } });
  }
  return { who, key, title: spec.title ?? name, sum, cojones, onTotal };
}
