import { type Condition, type Conditions, refusing } from "../state/condition";
import { markOf } from "../state/state";
import { i18n } from "../state/text";
import { coverLabel, coverLevelOf, NO_COVER, takeCover } from "./cover";
import { chargesLabel } from "./explosives/charges";
import type { FieldSettings, Game } from "./game";
import {
  aboardMark,
  chargeMark,
  chaseMark,
  coverMark,
  dudMark,
  equippedMark,
  type FieldCharacter,
  ranMark,
  restedMark,
} from "./marks";
import { endChases, runnerOf } from "./vehicles/chases";
import { seatOf } from "./vehicles/vehicles";

/** Defines the conditions that both games have. `driving` is what a vehicle does to its occupant's numbers. */
export function defineSharedConditions<C extends FieldCharacter, S extends FieldSettings>(
  conditions: Conditions<C, S>,
  game: Game,
  driving: Condition<C, S>["modifiers"],
): void {
  conditions.define(aboardMark, {
    seenBy: "everyone",
    copied: false,
    modifiers: driving,
    statuses: [
      {
        id: "aboard",
        tone: "plain",
        playerMayToggle: true,
        isActive: (state, character) => !!seatOf(state, character),
        label(state, character) {
          const found = seatOf(state, character);
          const vehicle = { who: found?.vehicle.id ?? "" };
          return i18n(found?.seat ? "vehicles.aboard" : "vehicles.driving", { vehicle });
        },
        start: refusing("vehicles.refused.fromSheet"),
      },
    ],
  });

  conditions.define(coverMark, {
    seenBy: "everyone",
    copied: false,
    endsWith: ["move"],
    statuses: [
      {
        id: "inCover",
        tone: "good",
        playerMayToggle: true,
        isActive: (state, character) => !!coverLevelOf(game, state, character),
        label: (state, character) => coverLabel(game, state, coverLevelOf(game, state, character) ?? NO_COVER),
        start: (play, who) => takeCover(play, who, "half"),
        end: (play, who) => takeCover(play, who, NO_COVER),
      },
    ],
  });

  conditions.define(chargeMark, {
    seenBy: "everyone",
    copied: false,
    isOwed: true,
    statuses: [
      {
        id: "charge",
        tone: "plain",
        alwaysShown: true,
        isActive: (_state, character) => !!markOf<FieldCharacter, "charge">(character, "charge"),
        label: chargesLabel,
        start: refusing("charges.refused.fromSheet"),
        // It takes the charges away without setting them off.
        end: (play, who) => play.clear(who, "charge", "dud"),
      },
    ],
  });

  conditions.define(dudMark, { seenBy: "roll", copied: false, holdsNoTotal: true });
  conditions.define(ranMark, {
    seenBy: "everyone",
    copied: false,
    endsWith: ["action", "leaving"],
    statuses: [{ id: "ran", tone: "good" }],
  });
  conditions.define(chaseMark, {
    seenBy: "everyone",
    copied: false,
    // A vehicle's chase outlives its driver, but not the combat.
    onLeaving: (play, who) => (play.intent.do === "endCombat" || runnerOf(play, who) === who) && endChases(play, who),
    cleanUp(play) {
      for (const each of play.touched())
        if (game.isGone(each) && runnerOf(play, each.id) === each.id) endChases(play, each.id);
    },
  });
  conditions.define(restedMark, { seenBy: "everyone", copied: true });
  conditions.define(equippedMark, { seenBy: "everyone", copied: true });
}
