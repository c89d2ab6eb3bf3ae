import * as v from "valibot";
import { characters } from "../../engine/intent";
import { closeCombat, setEntry } from "../../shared/turns/rounds";
import type { Id } from "../../state/state";
import { i18n } from "../../state/text";
import { entryOf, presentTurn, roundOf, stillToCome } from "../../shared/turns/turn-order";
import { canAct } from "../character/vitals";
import { placeInOrder } from "../contests";
import { defineAction, type CdgPlay } from "../define";
import { liveEffects, trimEffect } from "../morale/effects";
import { loseAim } from "../turns/acting";

/** What `join`, `leave` and `endCombat` share: they are the GM's, have no numbers, and usually leave no card. */
const housekeeping = (name: string, icon: string) => ({
  gmOnly: true,
  quiet: true,
  icon,
  title: () => i18n(`cdg.action.${name}`),
  plan: () => ({ numbers: [] }),
});

/** A newcomer acts this round only if their turn is still to come. */
export const join = defineAction({
  ...housekeeping("join", "user-plus"),
  listsEach: true,
  schema: v.strictObject({ who: characters }),
  run(play, { who }) {
    const present = presentTurn(play, canAct);
    for (const id of who) {
      if (roundOf(play, id) && !entryOf(play, id))
        setEntry(play, stillToCome(placeInOrder(play, play.get(id)), present));
    }
  },
});

/** Ends a character's aim and trims their effects when they stop fighting. They may have been deleted. */
function stopFighting(play: CdgPlay, who: Id): void {
  const character = play.find(who);
  if (!character) return;
  loseAim(play, who);
  for (const mark of liveEffects(play, character)) trimEffect(play, who, mark);
}

/** The entry of whoever leaves stays, so that coming back gives no second action. */
export const leave = defineAction({
  ...housekeeping("leave", "user-minus"),
  schema: v.strictObject({ who: characters }),
  run(play, { who }) {
    for (const id of who) if (!play.elsewhere?.includes(id)) stopFighting(play, id);
  },
});

export const endCombat = defineAction({
  ...housekeeping("endCombat", "flag-checkered"),
  schema: v.strictObject({}),
  run(play) {
    for (const id of closeCombat(play)) stopFighting(play, id);
  },
});
