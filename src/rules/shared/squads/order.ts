import * as v from "valibot";
import type { Plan } from "../../engine/action";
import { integer, type Intent, newIntent, targetOf, text, uncheckedIntent } from "../../engine/intent";
import { plan } from "../../engine/resolve";
import type { Ruleset } from "../../engine/ruleset";
import { isInParty } from "../../knowledge/who-is-there";
import { isWalledOff, isWithinReach, positionOf } from "../../map/places";
import type { Character, Id, State } from "../../state/state";
import { i18n, type I18nText } from "../../state/text";
import { hasLineOfFire, obstaclesBetween, rangeBetween } from "../shots";
import { enemiesOf, type Side } from "./sides";
import type { AttackOption } from "./tactics";

export const ORDER_KINDS = ["atWill", "concentrate", "defend", "hold"] as const;

/** Far above any real squad. */
const MAX_LINES = 2000;

const lineSchema = v.object({
  who: text,
  slot: integer(),
  /** The target that the preview showed. */
  at: v.optional(text),
  /** What the GM has chosen for this slot, in place of the order. */
  intent: v.optional(v.record(v.string(), v.unknown())),
});

export const orderSchema = v.object({
  kind: v.picklist(ORDER_KINDS),
  round: integer(1),
  /** The target on which to concentrate. */
  at: v.optional(text),
  lines: v.pipe(v.array(lineSchema), v.minLength(1), v.maxLength(MAX_LINES)),
});

/** One order for some slots of one round. */
export type SquadOrder = v.InferOutput<typeof orderSchema>;
/** One of those slots. */
export type OrderLine = SquadOrder["lines"][number];

/** What an order is carried out in. */
export interface Battle {
  ruleset: Ruleset;
  state: State;
  sides: readonly Side[];
  /** Adds modules' modifiers to an intent. */
  prepare?(intent: Intent): Intent;
}

/** What a slot is spent on. `reason` says why that is not what was ordered. */
export interface Decision {
  intent: Intent;
  plan?: Plan;
  reason?: I18nText;
}

/** An action with its weapon, whatever its target. */
export const keyOfAction = (intent: Intent) => [intent.do, intent.with].filter(Boolean).join(" ");

function isFit({ ruleset, state }: Battle, who: Id): boolean {
  const character = state.find(who);
  return !!character && ruleset.canAct(state, character);
}

/** Whether a player takes this character's turns. */
export function isPlayed(state: State, who: Id): boolean {
  const character = state.find(who);
  return !!character && isInParty(character);
}

/** Whether an attack gets to a target from where they both stand. */
function reaches(state: State, by: Id, at: Id, { range }: AttackOption): boolean {
  if (range !== undefined)
    return (rangeBetween(state, by, at) ?? 0) <= range && hasLineOfFire(obstaclesBetween(state, by, at));
  const [from, to] = [positionOf(state, by), positionOf(state, at)];
  return !from || !to || (isWithinReach(state, from, to) && !isWalledOff(state, from, to));
}

/** The fit enemies who are not hidden, with the number of other lines that are aimed at each. */
function enemiesInSight(battle: Battle, order: SquadOrder, line: OrderLine) {
  return enemiesOf(battle.sides, line.who)
    .filter((who) => isFit(battle, who) && !battle.state.find(who)?.hidden)
    .map((who) => ({
      who,
      shots: order.lines.filter((other) => other !== line && other.at === who).length,
      metres: rangeBetween(battle.state, line.who, who) ?? 0,
    }))
    .sort((a, b) => a.metres - b.metres);
}

/** An attack or an aim at a target, as its dialog would start. Any distance or ally that it had was for another. */
export function aimedAt({ ruleset, state }: Battle, { range, ally, ...given }: Intent, at: Id): Intent {
  const attack = { ...given, at: given.do === "attack" ? [at] : at };
  return ruleset.tactics.aimed?.(state, attack) ?? attack;
}

/** The attacks to try: first on the target that was ordered or previewed, then on the nearest of the least shot at. */
function* attacks(battle: Battle, order: SquadOrder, line: OrderLine, character: Character): Generator<Intent> {
  const { ruleset, state } = battle;
  yield* ruleset.tactics.urgent?.(state, character) ?? [];
  const chosen = [order.at, line.at].flatMap((who) => (who && who !== line.who && isFit(battle, who) ? who : []));
  const others = enemiesInSight(battle, order, line).sort((a, b) => a.shots - b.shots);

  const options = ruleset.tactics.attacks(state, character);
  for (const targets of [chosen, others.map(({ who }) => who)]) {
    for (const option of options) {
      const at = targets.find((who) => reaches(state, line.who, who, option));
      if (at) yield option.readying ?? aimedAt(battle, option.intent, at);
    }
  }
}

function* candidates(battle: Battle, order: SquadOrder, line: OrderLine, character: Character): Generator<Intent> {
  if (order.kind === "defend") {
    yield* battle.ruleset.tactics.defences(battle.state, character, enemiesInSight(battle, order, line)[0]?.who);
  } else if (order.kind !== "hold") yield* attacks(battle, order, line, character);
}

/** An intent as the dialog would send it: for this slot, and with modules' modifiers. */
function completed(battle: Battle, order: SquadOrder, line: OrderLine, given: Intent): Intent {
  const intent = { ...given, by: line.who, slot: { round: order.round, value: line.slot } };
  return battle.prepare?.(intent) ?? intent;
}

/** Each intent that a line may be spent on, the best first: the GM's choice, and then what the order asks for. */
export function* intentsFor(battle: Battle, order: SquadOrder, line: OrderLine): Generator<Intent> {
  const [character, target] = [battle.state.find(line.who), line.intent && targetOf(line.intent)];
  const hasFallen = line.intent?.do === "attack" && !!target && !isFit(battle, target);
  if (line.intent && !hasFallen) yield completed(battle, order, line, uncheckedIntent(line.intent));
  for (const intent of character ? candidates(battle, order, line, character) : [])
    yield completed(battle, order, line, intent);
}

/** What a line does in the present state: the first of its intents that the rules allow, or else a pass. */
export function decide(battle: Battle, order: SquadOrder, line: OrderLine): Decision {
  let reason: I18nText | undefined;
  for (const intent of intentsFor(battle, order, line)) {
    const planned = plan(battle.ruleset, battle.state, intent);
    if (!("refusal" in planned)) return { intent, plan: planned, reason };
    reason ??= planned.refusal.reason;
  }
  if (order.kind !== "hold") reason ??= i18n("squad.noTarget");
  return { intent: completed(battle, order, line, newIntent({ do: "pass" })), reason };
}
