import * as v from "valibot";
import type { DialogField } from "../../core/action";
import { plainDice } from "../../core/dice";
import { integer, metres, text } from "../../core/intent";
import { impossible, malformed } from "../../core/refusal";
import { marksOf, type Id } from "../../core/state";
import { i18n } from "../../core/text";
import { defineAction } from "../game";
import { rollDice } from "../rolls";
import { isDead } from "../vitals";
import { healWound, loseBlows, loseLife } from "./harm";

/** What the GM does to a character directly. */

const VICTIM: DialogField = { type: "character", name: "at", label: i18n("cdg.field.victim") };
const amountField = (name: string): DialogField => ({ type: "number", name, label: i18n(`cdg.field.${name}`), min: 0 });
const titled = (action: string, at?: Id) =>
  at ? i18n("cdg.action.on", { action: i18n(`cdg.action.${action}`), who: { who: at } }) : i18n(`cdg.action.${action}`);

/** Wounds: harm from anything that the rules don't roll. `by` is whoever had a hand in it. */
export const hurt = defineAction({
  schema: v.strictObject({
    at: text,
    life: v.optional(integer(0)),
    blows: v.optional(integer(0)),
    by: v.optional(text),
  }),
  gmOnly: true,
  icon: "heart-crack",
  title: (_state, { at }) => titled("hurt", at),
  form: () => [VICTIM, amountField("life"), amountField("blows")],
  plan(play, { at, life, blows }) {
    play.get(at);
    if (life === undefined && blows === undefined) malformed("refused.missingField", { field: { text: "life" } });
    return { numbers: [] };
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
    return { numbers: [], stretches: Math.max(0, Math.ceil(height / play.settings.fallMetres) - 1) };
  },
  run(play, { at: who }, { stretches }) {
    const roll = (key: string, count: number) =>
      rollDice(play, { who, key, title: i18n(`cdg.roll.${key}`) }, plainDice(count, play.settings.fallDie)).result;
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
    return { numbers: [], wound: wound ?? impossible("cdg.refused.noWound", { who: { who: at } }) };
  },
  run: (play, { at }, { wound }) => healWound(play, at, wound),
});
