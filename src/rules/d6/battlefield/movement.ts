import type { MoveRules } from "../../map/move";
import type { Id } from "../../state/state";
import { i18n } from "../../state/text";
import { GAME } from "../basics";
import type { D6Character } from "../character";
import { planFireOnTheWay } from "../covering-fire/fire";
import { isSurprised, postureOf } from "../defence/defence";
import { CONDITIONS, type D6Play } from "../define";
import { endHold } from "../grappling/hold-changes";
import { holdsBy, holdsOn } from "../grappling/holds";
import { GRAPPLING_RULING } from "../grappling/text";
import { planDifficulty, resolveTest } from "../rolling/difficulty";
import { planRoll } from "../rolling/pool";
import { rollInForce } from "../rolling/roll";
import { type D6Settings, term } from "../settings";
import { planAction, requireCanAct, takeAction } from "../turns/acting";
import { requireDriving } from "../vehicles/vehicle";

/** The difficulties of going 2, 3 and 4 times Move. */
export const RUNS = ["runTwice", "runThrice", "runFourTimes"] as const;

/** Refuses somebody who can't act, or is held. */
export function requireFreeHands(play: D6Play, who: Id): void {
  requireCanAct(play, who);
  if (holdsOn(play, who).length) play.forbid("reach.held", { who: { who } });
}

/** Movement: one roll of Running allows the highest multiple of Move whose difficulty it makes. It counts at once. */
function planRun(play: D6Play, who: Id, wanted: number) {
  const roll = planRoll(play, { who, key: "check", skill: "running", mandatory: true });
  const difficulty = planDifficulty(play, { who, key: "difficulty" }, i18n("d6.term.difficulty"), [
    term(play.settings, RUNS[wanted - 2] ?? "runTwice"),
  ]);
  return (reach: (multiple: number) => void) =>
    void rollInForce(
      play,
      roll,
      ({ total: { value } }) => {
        const made = 1 + RUNS.filter((run) => value >= play.settings[run]).length;
        // The GM may have changed the difficulty.
        reach(resolveTest(play, "check", value, difficulty) ? Math.max(made, wanted) : Math.min(made, wanted - 1));
      },
      difficulty.sum.value,
    );
}

export const MOVE_RULES: MoveRules<D6Character, D6Settings> = {
  id: "d6",
  game: GAME,
  conditions: CONDITIONS,
  multiples: () => ({ action: 1, most: RUNS.length + 1, ran: 1 }),
  isSlowed: (state, character) => postureOf(character) === "prone" || holdsBy(state, character.id).length > 0,
  planAction(play, by) {
    const action = planAction(play, { by });
    return () => takeAction(play, action);
  },
  planRun,
  requireAbleToMove(play, who) {
    requireFreeHands(play, who);
    if (isSurprised(play, play.get(who))) play.forbid("d6.refused.surprised", { who: { who } });
  },
  requireDrivable: requireDriving,
  heldBy: (state, who) => holdsBy(state, who).map(({ held }) => held),
  breakHolds(play, who, isGone) {
    for (const hold of holdsOn(play, who)) if (isGone(hold.holder)) endHold(play, hold, "free", GRAPPLING_RULING);
  },
  planHazards: planFireOnTheWay,
};
