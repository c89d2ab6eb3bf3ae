import * as v from "valibot";
import { characters } from "../../core/intent";
import { entryOf, presentTurn, roundOf, stillToCome } from "../../core/order";
import { closeCombat, setEntry } from "../../core/rounds";
import { say } from "../../core/words";
import { placeInOrder } from "../contests";
import { defineAction } from "../game";
import { isFit } from "../vitals";

const housekeeping = (name: string, icon: string) => ({
  gmOnly: true,
  quiet: true,
  icon,
  title: () => say(`cdg.action.${name}`),
  plan: () => ({ figures: [] }),
});

/** A newcomer acts this round only if their turn is still to come. */
export const join = defineAction({
  ...housekeeping("join", "user-plus"),
  schema: v.strictObject({ who: characters }),
  run(play, { who }) {
    const present = presentTurn(play, isFit);
    for (const id of who) {
      if (roundOf(play, id) && !entryOf(play, id))
        setEntry(play, stillToCome(placeInOrder(play, play.get(id)), present));
    }
  },
});

/** Leaving ends nothing in this game. The entry stays, so that coming back gives no second action. */
export const leave = defineAction({
  ...housekeeping("leave", "user-minus"),
  schema: v.strictObject({ who: characters }),
  run: () => undefined,
});

export const endCombat = defineAction({
  ...housekeeping("endCombat", "flag-checkered"),
  schema: v.strictObject({}),
  run: (play) => closeCombat(play),
});
