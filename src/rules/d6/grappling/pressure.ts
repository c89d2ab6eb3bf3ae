import { roundOf } from "../../core/order";
import { membersOf } from "../../core/rounds";
import { marksOf, type Id } from "../../core/state";
import { inflict, planDamage, type Damage } from "../attacks/damage";
import { damageOf } from "../attacks/weapons";
import type { D6Play, D6State } from "../game";
import { woundLevel } from "../wounds";
import { settleHolds } from "./holding";
import { gripMarks, holdBetween } from "./holds";
import { tell, type Pair } from "./words";

/** Outside a combat there are no rounds to count. */
function presentRound(state: D6State, who: Id): string | undefined {
  const round = roundOf(state, who);
  return round && `${state.combat?.id}|${round.number}`;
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

/** Grappling: as a round starts, each crush and strangle does its damage again. Nobody is asked anything. */
export function sustainHolds(play: D6Play): void {
  for (const grip of membersOf(play).flatMap((holder) =>
    gripMarks(holder).map((mark) => ({ ...mark, by: holder.id })),
  )) {
    const { by, at, kind } = grip;
    if (kind !== "crush" && kind !== "strangle") continue;
    if (holdBetween(play, by, at)?.mark.id !== grip.hold || woundLevel(play.get(at)) === "dead") continue;
    play.restOn(grip);
    tell(play, `${kind}GoesOn`, grip, { tone: "plain", source: { rule: kind, origin: "text" } });
    const damage = planDamage(play, by, at, damageOf(play, play.get(by)), play.suffix({ who: at, key: "damage" }));
    squeeze(play, grip, damage);
    // The victim may be a holder too, and have just fallen.
    settleHolds(play);
  }
}
