import * as v from "valibot";
import { text } from "../../../core/intent";
import { nameOfItem } from "../../../core/items";
import { impossible } from "../../../core/refusal";
import { i18n } from "../../../core/text";
import { assaultFields, takeAssault } from "../../attacks/assault";
import type { Thing } from "../../character";
import { d6Intent, defineAction, type D6Play } from "../../game";
import { term } from "../../settings";
import { contestFields, contesting, planContest } from "../contest";
import { targetField } from "../manoeuvre";
import { opposedOdds, rollOpposed } from "../opposed-roll";
import { choicesOf, isInHand, objectField, receive, requireThing, thingsInHand } from "../things";
import { headingOf, tell, type Pair } from "../words";

function drop(play: D6Play, pair: Pair, thing: Thing): void {
  const object = play.mark(pair.at, { kind: "dropped", thing });
  const params = { thing: nameOfItem(thing) };
  tell(play, "dropped", pair, { params });
  for (const who of [pair.at, pair.by]) {
    const label = i18n("d6.grappling.offer.pickUpBy", { ...params, who: { who } });
    play.trace.push({ type: "offer", who, label, intent: d6Intent({ do: "pickUp", by: who, object }) });
  }
}

/** Disarm: what is in the hand falls or, by a wide margin, goes to the attacker. */
export const disarm = defineAction({
  ...headingOf("disarm"),
  schema: v.strictObject({ ...contesting.entries, object: v.optional(text) }),
  form(state, intent) {
    const things = choicesOf(thingsInHand(state, intent.at));
    return [
      targetField,
      things.length > 0 && objectField(things),
      ...contestFields(state, "disarm", intent),
      ...assaultFields(state, intent),
    ];
  },
  plan(play, intent) {
    const { at: who, object } = intent;
    const contest = planContest(play, "disarm", intent);
    const thing = object === undefined ? thingsInHand(play, who)[0] : requireThing(play, who, object);
    if (!thing) return impossible("d6.grappling.refused.emptyHanded", { who: { who } });
    if (!isInHand(thing)) play.forbid("d6.grappling.refused.notInHand", { who: { who }, thing: nameOfItem(thing) });
    return { ...contest, thing };
  },
  run(play, intent, plan) {
    const { thing } = plan;
    const snatch = term(play.settings, "snatchMargin");
    takeAssault(play, plan.assault);
    const margin = rollOpposed(play, intent, plan, snatch.value);
    if (!margin) return;
    play.take(intent.at, thing.id);
    if (margin < snatch.value) return drop(play, intent, thing);
    receive(play, intent.by, thing, intent.at);
    // The text leaves out only the least margin.
    const source = margin === snatch.value || snatch.origin === "gm" ? snatch : undefined;
    tell(play, "snatched", intent, { source, params: { thing: nameOfItem(thing) } });
  },
  odds: (play, plan, knows) => opposedOdds(play, plan, knows),
});
