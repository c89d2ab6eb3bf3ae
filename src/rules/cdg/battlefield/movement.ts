import type { MoveRules } from "../../map/move";
import { marksOf } from "../../state/state";
import { GAME } from "../basics";
import type { CdgCharacter } from "../character";
import { CONDITIONS } from "../define";
import type { CdgSettings } from "../settings";
import { payForAction, requireAbleToAct } from "../turns/acting";
import { requireRunning } from "../vehicles/vehicle";

export const MOVE_RULES: MoveRules<CdgCharacter, CdgSettings> = {
  id: "cdg",
  game: GAME,
  conditions: CONDITIONS,
  multiples: ({ mostMoves, freeMovePercent }) => ({ action: mostMoves, most: mostMoves, ran: freeMovePercent / 100 }),
  isSlowed: (_state, character) => marksOf(character, "wound").some(({ severity }) => severity !== "light"),
  planAction(play, who) {
    requireAbleToAct(play, who, "action");
    return () => payForAction(play, who, "action");
  },
  requireAbleToMove: (play, who) => requireAbleToAct(play, who, "free"),
  requireDrivable: requireRunning,
};
