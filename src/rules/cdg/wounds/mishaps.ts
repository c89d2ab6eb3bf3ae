import * as v from "valibot";
import type { Field } from "../../core/action";
import { plainDice } from "../../core/dice";
import { metres, text, whole } from "../../core/intent";
import { impossible, malformed } from "../../core/refusal";
import { marksOf, type Id } from "../../core/state";
import { say } from "../../core/words";
import { defineAction } from "../game";
import { rollDice } from "../rolls";
import { isDead } from "../vitals";
import { healWound, loseBlows, loseLife } from "./harm";

/** What the GM does to a character directly. */

const VICTIM: Field = { type: "character", name: "at", label: say("cdg.field.victim") };
const amountField = (name: string): Field => ({ type: "number", name, label: say(`cdg.field.${name}`), min: 0 });
const titled = (action: string, at?: Id) =>
  at ? say("cdg.action.on", { action: say(`cdg.action.${action}`), who: { who: at } }) : say(`cdg.action.${action}`);

/** Wounds: harm from anything that the rules don't roll. `by` is whoever had a hand in it. */
export const hurt = defineAction({
  schema: v.strictObject({ at: text, life: v.optional(whole(0)), blows: v.optional(whole(0)), by: v.optional(text) }),
  gmOnly: true,
  icon: "heart-crack",
  title: (_state, { at }) => titled("hurt", at),
  form: () => [VICTIM, amountField("life"), amountField("blows")],
  plan(play, { at, life, blows }) {
    play.get(at);
    if (life === undefined && blows === undefined) malformed("refused.missingField", { field: { text: "life" } });
    return { figures: [] };
  },
  run(play, { at, life = 0, blows = 0, by }) {
    loseBlows(play, at, blows);
    loseLife(play, at, life, by);
  },
});

/** Falls: a die of PdG, and a die of PdV for each further stretch or part of one. */
export const fall = defineAction({
  schema: v.strictObject({ at: text, metres }),
  gmOnly: true,
  icon: "person-falling",
  title: (_state, { at }) => titled("fall", at),
  form: () => [VICTIM, { ...amountField("metres"), min: 1 }],
  plan(play, { at, metres: height }) {
    play.get(at);
    return { figures: [], stretches: Math.max(0, Math.ceil(height / play.settings.fallMetres) - 1) };
  },
  run(play, { at: who }, { stretches }) {
    const roll = (key: string, count: number) =>
      rollDice(play, { who, key, title: say(`cdg.roll.${key}`) }, plainDice(count, play.settings.fallDie)).result;
    const [blows, life] = [roll("blows", 1), stretches && roll("damage", stretches)];
    loseBlows(play, who, blows);
    loseLife(play, who, life);
  },
});

/** Without `wound`, the oldest. */
export const heal = defineAction({
  schema: v.strictObject({ at: text, wound: v.optional(text) }),
  gmOnly: true,
  icon: "bandage",
  title: (_state, { at }) => titled("heal", at),
  plan(play, { at, wound: id }) {
    const patient = play.get(at);
    const wound = marksOf(patient, "wound").find((each) => !id || each.id === id);
    if (isDead(patient)) play.forbid("cdg.refused.dead", { who: { who: at } });
    return { figures: [], wound: wound ?? impossible("cdg.refused.noWound", { who: { who: at } }) };
  },
  run: (play, { at }, { wound }) => healWound(play, at, wound),
});
