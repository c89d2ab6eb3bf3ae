import { membersOf } from "../../core/rounds";
import { marksOf, type Id } from "../../core/state";
import { i18n } from "../../core/text";
import { roundOf } from "../../core/turn-order";
import { inflict, planDamage, type Damage } from "../attacks/damage";
import { damageOf } from "../attacks/weapons";
import type { D6Play, D6State } from "../game";
import { planRoll } from "../rolling/pool";
import { makeRoll } from "../rolling/roll";
import { planDifficulty, test } from "../rolling/test";
import { isUnconscious, knockOut } from "../senses";
import { SETTINGS, term } from "../settings";
import { woundLevel } from "../wounds";
import { settleHolds } from "./holding";
import { gripMarks, gripOf, holdBetween } from "./holds";
import { tell, type Pair } from "./words";

/** Outside a combat there are no rounds to count. */
function presentRound(state: D6State, who: Id): string | undefined {
  const round = roundOf(state, who);
  return round ? `${state.combat?.id}|${round.number}` : undefined;
}

export function hasCrushed(state: D6State, { by, at }: Pair): boolean {
  const holder = state.find(by);
  const now = presentRound(state, by);
  return !!holder && marksOf(holder, "hasCrushed").some(({ victim, round }) => victim === at && round === now);
}

/** Crush: at most once a round. */
export function squeeze(play: D6Play, { by, at }: Pair, damage: Damage): void {
  const round = presentRound(play, by);
  play.sweep(by, "oldCrushes", (mark) => mark.kind === "hasCrushed" && mark.round !== round);
  if (round) play.mark(by, { kind: "hasCrushed", victim: at, round });
  inflict(play, damage);
}

const isDead = (play: D6Play, who: Id) => woundLevel(play.get(who)) === "dead";

/** Strangle: after the damage comes asphyxia, harder each time. With `asks`, the victim is offered points. */
export function choke(play: D6Play, pair: Pair, damage: Damage, asks: boolean): void {
  const { by, at: who } = pair;
  const { result } = inflict(play, damage);
  // A stunning blow has had a Stamina roll of its own.
  if (damage.stun && result !== "none") play.suffix({ who, key: "stamina" });
  const grip = gripOf(holdBetween(play, by, who), "strangle");
  if (!grip || isDead(play, who) || isUnconscious(play, play.get(who))) return;
  const { settings } = play;
  const suffix = play.suffix({ who, key: "stamina" });
  const title = i18n("d6.grappling.roll.asphyxia");
  const difficulty = planDifficulty(play, { who, key: `asphyxia${suffix}` }, title, [
    term(settings, "asphyxia"),
    grip.gasps > 0 && term(settings, "asphyxiaStep", grip.gasps * settings.asphyxiaStep),
  ]);
  const roll = planRoll(play, { who, key: `stamina${suffix}`, skill: "stamina", title, compelled: true });
  const { total } = makeRoll(play, roll, asks ? difficulty.sum.value : undefined);
  play.add({ who: by, mark: grip.id, field: "gasps" }, 1);
  if (test(play, "stamina", total.value, difficulty)) return;
  knockOut(play, who);
  tell(play, "choked", pair, { source: SETTINGS.asphyxia });
}

/** Grappling: as a round starts, each crush and strangle does its damage again. Nobody is asked anything. */
export function sustainHolds(play: D6Play): void {
  const grips = membersOf(play).flatMap((holder) => gripMarks(holder).map((mark) => ({ ...mark, by: holder.id })));
  for (const grip of grips) {
    const { by, at, kind } = grip;
    if (kind !== "crush" && kind !== "strangle") continue;
    if (holdBetween(play, by, at)?.mark.id !== grip.hold || isDead(play, at)) continue;
    play.dependOn(grip);
    tell(play, `${kind}GoesOn`, grip, { tone: "plain", source: { rule: kind, origin: "text" } });
    const damage = planDamage(play, by, at, damageOf(play, play.get(by)), play.suffix({ who: at, key: "damage" }));
    if (kind === "crush") squeeze(play, grip, damage);
    else choke(play, grip, damage, false);
    // The victim may be a holder too, and have just fallen.
    settleHolds(play);
  }
}
