import { membersOf } from "../../shared/turns/rounds";
import { roundOf } from "../../shared/turns/turn-order";
import { hasPower } from "../../state/items";
import { type Id, marksOf } from "../../state/state";
import { i18n } from "../../state/text";
import { damageOf } from "../attacks/weapons";
import type { D6Play, D6State } from "../define";
import { planDifficulty, resolveTest } from "../rolling/difficulty";
import { planRoll } from "../rolling/pool";
import { makeRoll } from "../rolling/roll";
import { SETTINGS, term } from "../settings";
import { planDamage, type PlannedDamage, rollDamage } from "../wounds/damage";
import { isUnconscious, knockOut } from "../wounds/stunned";
import { woundLevel } from "../wounds/wounds";
import { cleanUpHolds } from "./hold-changes";
import { gripMarksOf, gripOf, holdBetween } from "./holds";
import { noteOutcome, type Pair } from "./text";

/** Identifies the combat and round that a character is in, if any. */
function currentRoundKey(state: D6State, who: Id): string | undefined {
  const round = roundOf(state, who);
  return round ? `${state.combat?.id}|${round.number}` : undefined;
}

/** Whether `by` has already crushed `at` in this round. */
export function hasCrushed(state: D6State, { by, at }: Pair): boolean {
  const holder = state.find(by);
  const now = currentRoundKey(state, by);
  return !!holder && marksOf(holder, "hasCrushed").some(({ victim, round }) => victim === at && round === now);
}

/** Crush: rolls its damage, and records that it has been done in this round. */
export function applyCrush(play: D6Play, { by, at }: Pair, damage: PlannedDamage): void {
  const round = currentRoundKey(play, by);
  play.unmarkAll(by, (mark) => mark.kind === "hasCrushed" && mark.round !== round);
  if (round) play.mark(by, { kind: "hasCrushed", victim: at, round });
  rollDamage(play, damage);
}

const isDead = (play: D6Play, who: Id) => woundLevel(play.get(who)) === "dead";

/** Strangle: rolls its damage and then asphyxia, which is harder each time. */
export function applyStrangle(play: D6Play, pair: Pair, damage: PlannedDamage, mayAskPoints: boolean): void {
  const { by, at: who } = pair;
  const { result } = rollDamage(play, damage);
  // A stunning blow has had a Stamina roll of its own.
  if (damage.stun && result !== "none") play.suffix({ who, key: "stamina" });
  const grip = gripOf(holdBetween(play, by, who), "strangle");
  if (!grip || isDead(play, who) || isUnconscious(play, play.get(who)) || hasPower(play.get(who), "noPain")) return;
  const { settings } = play;
  const suffix = play.suffix({ who, key: "stamina" });
  const title = i18n("d6.grappling.roll.asphyxia");
  const difficulty = planDifficulty(play, { who, key: `asphyxia${suffix}` }, title, [
    term(settings, "asphyxia"),
    grip.gasps > 0 && term(settings, "asphyxiaStep", grip.gasps * settings.asphyxiaStep),
  ]);
  const roll = planRoll(play, { who, key: `stamina${suffix}`, skill: "stamina", title, mandatory: true });
  const { total } = makeRoll(play, roll, mayAskPoints ? difficulty.sum.value : undefined);
  play.add({ who: by, mark: grip.id, field: "gasps" }, 1);
  if (resolveTest(play, "stamina", total.value, difficulty)) return;
  knockOut(play, who);
  noteOutcome(play, "choked", pair, { source: SETTINGS.asphyxia });
}

/** Grappling: as a round starts, each crush and strangle does its damage again. The round waits for no answer. */
export function repeatGripDamage(play: D6Play): void {
  const grips = membersOf(play).flatMap((holder) => gripMarksOf(holder).map((mark) => ({ ...mark, by: holder.id })));
  for (const grip of grips) {
    const { by, at, kind } = grip;
    if (kind !== "crush" && kind !== "strangle") continue;
    if (holdBetween(play, by, at)?.mark.id !== grip.hold || isDead(play, at)) continue;
    noteOutcome(play, `${kind}GoesOn`, grip, { tone: "plain", source: { rule: kind, origin: "text" } });
    const damage = planDamage(play, by, at, damageOf(play, play.get(by)), play.suffix({ who: at, key: "damage" }));
    if (kind === "crush") applyCrush(play, grip, damage);
    else applyStrangle(play, grip, damage, false);
    // The victim may be a holder too, and have just fallen.
    cleanUpHolds(play);
  }
}
