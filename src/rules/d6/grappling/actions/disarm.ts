import * as v from "valibot";
import { text } from "../../../engine/intent";
import { impossible } from "../../../engine/refusal";
import { nameOfItem } from "../../../state/items";
import { i18n } from "../../../state/text";
import { attackActionFields, takeAttackAction } from "../../attacks/attack-action";
import type { HoldableItem } from "../../character/equipment";
import { d6Intent, type D6Play, defineAction } from "../../define";
import { partialField } from "../../fields";
import { opposedOdds } from "../../rolling/opposed";
import { term } from "../../settings";
import { actionSchema, planAction, takeAction } from "../../turns/acting";
import { targetField } from "../manoeuvre";
import { opposedFields, opposedSchema, planOpposed, rollOpposed } from "../opposed";
import { iconAndTitle, noteOutcome, type Pair } from "../text";
import {
  giveThing,
  isInHand,
  objectField,
  pickUpThing,
  requireThing,
  thingChoices,
  thingsInHand,
  thingsOnGround,
} from "../things";

function drop(play: D6Play, pair: Pair, thing: HoldableItem): void {
  const object = play.mark(pair.at, { kind: "dropped", thing });
  const params = { thing: nameOfItem(thing) };
  noteOutcome(play, "dropped", pair, { params });
  for (const who of [pair.at, pair.by]) {
    const label = i18n("d6.grappling.offer.pickUpBy", { ...params, who: { who } });
    play.trace.push({ type: "offer", who, label, intent: d6Intent({ do: "pickUp", by: who, object }) });
  }
}

/** Disarm: what is in the hand falls or, by a wide margin, goes to the attacker. */
export const disarm = defineAction({
  ...iconAndTitle("disarm"),
  schema: v.strictObject({ ...opposedSchema.entries, object: v.optional(text) }),
  form(state, intent) {
    const things = thingChoices(thingsInHand(state, intent.at));
    return [
      targetField,
      things.length > 0 && objectField(things),
      ...opposedFields(state, "disarm", intent),
      ...attackActionFields(state, intent),
    ];
  },
  plan(play, intent) {
    const { at: who, object } = intent;
    const opposed = planOpposed(play, "disarm", intent);
    const meant = object ?? play.keep({ who, key: "inHand" }, () => thingsInHand(play, who)[0]?.id ?? null);
    if (!meant) return impossible("d6.grappling.refused.emptyHanded", { who: { who } });
    const thing = requireThing(play, who, meant);
    if (!isInHand(thing)) play.forbid("d6.grappling.refused.notInHand", { who: { who }, thing: nameOfItem(thing) });
    return { ...opposed, thing };
  },
  run(play, intent, plan) {
    const { thing } = plan;
    const snatch = term(play.settings, "snatchMargin");
    takeAttackAction(play, plan.attackAction);
    const margin = rollOpposed(play, intent, plan, snatch.value);
    if (!margin) return;
    play.take(intent.at, thing.id);
    if (margin < snatch.value) return drop(play, intent, thing);
    giveThing(play, intent.by, thing, intent.at);
    // The rulebook leaves only this exact margin open, so the ruling is cited only then, or if the GM has changed it.
    const source = margin === snatch.value || snatch.origin === "gm" ? snatch : undefined;
    noteOutcome(play, "snatched", intent, { source, params: { thing: nameOfItem(thing) } });
  },
  odds: (play, plan, knows) => opposedOdds(play, plan, knows),
});

/** Disarm: picking a thing up is an action, and leaves it ready. `object` is its mark's id, or its key. */
export const pickUp = defineAction({
  ...iconAndTitle("pickUp"),
  schema: v.strictObject({ ...actionSchema.entries, object: text }),
  form: (state, { by = "" }) => [
    objectField(thingsOnGround(state, by).map(({ mark }) => ({ value: mark.id, label: nameOfItem(mark.thing) }))),
    partialField(state),
  ],
  plan(play, intent) {
    const action = planAction(play, intent);
    const dropped =
      thingsOnGround(play, intent.by, !!play.replayed).find(({ mark }) =>
        [mark.id, mark.thing.key].includes(intent.object),
      ) ?? impossible("d6.grappling.refused.notOnGround");
    return { numbers: action.numbers, action, dropped };
  },
  run(play, { by }, { action, dropped }) {
    takeAction(play, action, { immediately: () => pickUpThing(play, by, dropped) });
  },
});
