import { asFree, baseKey, type Modified } from "../../dice/modifiers/collect";
import type { Circumstances } from "../../dice/modifiers/modifier";
import { type Scaling, type Sum, type Term, valueOf } from "../../dice/sum";
import type { Keyed } from "../../engine/answers";
import { malformed } from "../../engine/refusal";
import { nameOfReference } from "../../state/items";
import type { DisplayText } from "../../state/text";
import { abilityOf } from "../character/skills";
import type { D6Play } from "../define";
import { term } from "../settings";
import { isStunned, stunHalving } from "../wounds/stunned";
import type { RollModifiers } from "./modifiers";
import type { Pool } from "./wild-die";

/** What `planRoll` needs to know of a roll. */
export interface RollSpec extends Keyed {
  /** An attribute, or a skill's key or id. */
  skill: string;
  /** By default, the skill's name. */
  title?: DisplayText;
  cojones?: boolean;
  /** The character cannot decline it, so it is never refused for lack of dice. */
  mandatory?: boolean;
  /** A dodge, or the resisting side of a manoeuvre. */
  defending?: boolean;
  /** The wound level takes no dice from it. */
  ignoresWounds?: boolean;
  /** It is made over days of rest, so no condition takes dice from it. */
  atRest?: boolean;
  modifiers?: readonly RollModifiers[];
  circumstances?: Circumstances;
  /** It is the action's own roll, which takes the free modifier. An `attack` or a `check` is by default. */
  isMain?: boolean;
  /** No helper's dice go on it. */
  unaided?: boolean;
}

/** A pool that is ready to roll, with whatever will scale its total. */
export interface PlannedRoll extends Pool {
  cojones: boolean;
  onTotal: readonly Scaling[];
  /** The help that it uses up is for one of these. */
  tasks?: readonly string[];
}

/** The rolls that a modifier can name besides their skill. */
const ROLES = ["attack", "initiative", "recover"];

function freeTerm({ intent, settings }: D6Play, { who, key, isMain }: RollSpec): Term | false {
  const { extra, by = who } = intent;
  const applies = !!extra && by === who && (isMain ?? ["attack", "check"].includes(baseKey(key)));
  return applies && asFree(intent, term(settings, "extra", extra));
}

/** Rolling, steps 1 to 3: Cojones doubles the character's own code, then come halvings, then dice. */
function buildPool(play: D6Play, spec: RollSpec) {
  const character = play.get(spec.who);
  const { key, name, pips, names } =
    abilityOf(character, spec.skill) ??
    malformed("d6.refused.unknownSkill", { who: { who: spec.who }, skill: nameOfReference(spec.skill) });
  const base = [term(play.settings, "ability", pips, name), !!spec.cojones && term(play.settings, "cojones", pips)];
  const given = (spec.modifiers ?? []).flatMap(({ halvings = [], dice = [] }) => [...halvings, ...dice]);
  const tags: Modified["tags"] = spec.atRest
    ? []
    : ["attempt", spec.defending && "defending", spec.ignoresWounds && "unhurt", key === "piloting" && "driving"];
  const role = ROLES.find((each) => spec.key.startsWith(each));
  const modifiable = {
    owner: spec.who,
    names: role ? [role, ...names] : names,
    // A skill's last name is its attribute's. The second of two weapons gets no help.
    tasks:
      spec.unaided || spec.atRest || role === "initiative" || spec.key === "attack2"
        ? []
        : names.slice(0, Math.max(1, names.length - 1)),
    circumstances: spec.circumstances,
    tags,
  };
  return { name, parts: [...given, freeTerm(play, spec)], base, modifiable };
}

/** The pips of a pool that is not yet to be rolled. */
export function pipsFor(play: D6Play, spec: RollSpec): number {
  const { parts, ...options } = buildPool(play, spec);
  return valueOf(play.termsOf(parts, options));
}

/** Whether the pool reaches the least dice that can be rolled. */
export const hasDiceFor = (play: D6Play, spec: RollSpec) => pipsFor(play, spec) >= play.settings.leastDice;

/** The key of the choice to spend Cojones on a roll. */
export const cojonesKey = ({ who, key }: Keyed): Keyed => ({ who, key: `${key}.cojones` });

/** Whether Cojones was chosen for this roll in advance, as an answer. */
export const hasCojonesAnswer = (play: D6Play, roll: Keyed) => !!play.chosen(cojonesKey(roll));

const includes = (sum: Sum, { id }: Term) => sum.terms.some((each) => each.id === id);

/** The pool of a roll of an attribute or skill. Below the least dice it is refused, or raised to them if compelled. */
export function planRoll(play: D6Play, spec: RollSpec): PlannedRoll {
  const { who, key } = spec;
  const { name, parts, ...options } = buildPool(play, {
    ...spec,
    cojones: !!spec.cojones || hasCojonesAnswer(play, spec),
  });
  const floor = term(play.settings, "leastDice");
  const sum = play.pool(spec, "code", parts, { ...options, floor });
  // Read from the pool, which is kept, so that the point is paid for exactly when its dice were rolled.
  const cojones = includes(sum, term(play.settings, "cojones", 0));
  if (cojones && play.get(who).cojones < 1) play.lacks("d6.refused.noCojones", { who: { who } });
  if (!spec.mandatory && includes(sum, floor)) {
    play.forbid("d6.refused.tooFewDice", { who: { who }, skill: name, least: { code: floor.value } });
  }
  const stunned = play.keepWithPool(spec, "stunned", !spec.atRest && isStunned(play, play.get(who)));
  const { tasks } = options.modifiable;
  return { who, key, title: spec.title ?? name, sum, cojones, tasks, onTotal: stunned ? [stunHalving(play)] : [] };
}
