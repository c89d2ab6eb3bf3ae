import * as v from "valibot";
import { characters } from "../../engine/intent";
import { closeCombat } from "../../shared/turns/rounds";
import type { Id } from "../../state/state";
import { i18n } from "../../state/text";
import { entryOf, roundOf } from "../../shared/turns/turn-order";
import { defineAction, type D6Play } from "../define";
import { endHoldsOnLeaving } from "../grappling";
import { rollForNewcomers } from "../turns/initiative";
import { endStances } from "../turns/acting";

const housekeeping = { gmOnly: true, quiet: true, plan: () => ({ numbers: [] }) };
const some = v.strictObject({ who: characters });

/** Ends a character's holds, stance, aim and covering fire. They may have been deleted. */
function stopFighting(play: D6Play, who: Id): void {
  endHoldsOnLeaving(play, who);
  if (play.find(who)) endStances(play, who);
}

/** Rolls initiative for those who have no entry in the present round. Before the first round it does nothing. */
export const join = defineAction({
  ...housekeeping,
  schema: some,
  listsEach: true,
  icon: "user-plus",
  title: () => i18n("d6.action.join"),
  run(play, { who }) {
    const named = who.map((id) => play.get(id));
    rollForNewcomers(
      play,
      named.filter(({ id }) => roundOf(play, id) && !entryOf(play, id)),
    );
  },
});

/** Whoever leaves loses their entry, and is a newcomer if they return. They may have been deleted. */
export const leave = defineAction({
  ...housekeeping,
  schema: some,
  icon: "user-minus",
  title: () => i18n("d6.action.leave"),
  run(play, { who }) {
    for (const id of who) if (!play.elsewhere?.includes(id)) stopFighting(play, id);
    const { combat } = play;
    if (!combat?.round) return;
    const leaving = new Set(who);
    for (const from of combat.round.entries.filter((entry) => leaving.has(entry.who))) {
      play.change({ op: "entry", combat: combat.id, round: combat.round.number, who: from.who, from, to: null });
    }
  },
});

export const endCombat = defineAction({
  ...housekeeping,
  schema: v.strictObject({}),
  icon: "flag-checkered",
  title: () => i18n("d6.action.endCombat"),
  run(play) {
    for (const id of closeCombat(play)) stopFighting(play, id);
    play.note(i18n("d6.note.combatOver"));
  },
});
