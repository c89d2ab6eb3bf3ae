import * as v from "valibot";
import { text } from "../../../core/intent";
import { nameOfItem } from "../../../core/items";
import { impossible } from "../../../core/refusal";
import { partialField } from "../../fields";
import { defineAction } from "../../game";
import { actionSchema, planAction, takeAction } from "../../turn";
import { iconAndTitle } from "../text";
import { objectField, pickUpThing, thingsOnGround } from "../things";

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
      thingsOnGround(play, intent.by).find(({ mark }) => [mark.id, mark.thing.key].includes(intent.object)) ??
      impossible("d6.grappling.refused.notOnGround");
    return { numbers: action.numbers, action, dropped };
  },
  run(play, { by }, { action, dropped }) {
    takeAction(play, action, { immediately: () => pickUpThing(play, by, dropped) });
  },
});
