import * as v from "valibot";
import type { DialogField } from "../../engine/action";
import { hazardSchema, victimsField } from "../../shared/hazards";
import { MAX_DICE, plainDice } from "../../dice/dice";
import { integer, metres, targetOf, text } from "../../engine/intent";
import { impossible, malformed } from "../../engine/refusal";
import { marksOf, type Id } from "../../state/state";
import { i18n } from "../../state/text";
import { isDead } from "../character/vitals";
import { rollDice } from "../checks/grades";
import { defineAction, type CdgPlay, type CdgState } from "../define";
import { healWound, loseBlows, loseLife } from "./damage";

const VICTIM_FIELD: DialogField = { type: "character", name: "at", label: i18n("cdg.field.victim") };
const amountField = (name: string): DialogField => ({ type: "number", name, label: i18n(`cdg.field.${name}`), min: 0 });
const titleOf = (action: string, at?: Id) =>
  at ? i18n("cdg.action.on", { action: i18n(`cdg.action.${action}`), who: { who: at } }) : i18n(`cdg.action.${action}`);

/** The GM takes PdV or PdG for anything that the rules don't roll. `by` is whoever caused it. */
export const hurt = defineAction({
  schema: v.strictObject({
    at: text,
    life: v.optional(integer(0)),
    blows: v.optional(integer(0)),
    by: v.optional(text),
  }),
  gmOnly: true,
  icon: "heart-crack",
  vehicles: ["at"],
  title: (_state, { at }) => titleOf("hurt", at),
  form: () => [VICTIM_FIELD, amountField("life"), amountField("blows")],
  plan(play, { at, life, blows }) {
    play.get(at);
    if (life === undefined && blows === undefined) malformed("refused.missingField", { field: { text: "life" } });
    return { numbers: [] };
  },
  run(play, { at, life = 0, blows = 0, by }) {
    loseBlows(play, at, blows);
    loseLife(play, at, life, { culprit: by });
  },
});

const lifeDiceOf = ({ settings }: CdgState, height: number) => Math.max(0, Math.ceil(height / settings.fallMetres) - 1);

/** Falls: a die of PdG, and a die of PdV for each `fallMetres`, or part of them, after the first. */
export function rollFall(play: CdgPlay, who: Id, height: number): void {
  const roll = (key: string, count: number) =>
    rollDice(play, { who, key, title: i18n(`cdg.roll.${key}`) }, plainDice(count, play.settings.fallDie)).result;
  const lifeDice = lifeDiceOf(play, height);
  const [blows, life] = [roll("blows", 1), lifeDice && roll("damage", lifeDice)];
  loseBlows(play, who, blows);
  loseLife(play, who, life);
}

export const fall = defineAction({
  schema: v.strictObject({ at: v.union([text, hazardSchema.entries.at]), metres }),
  gmOnly: true,
  listsEach: true,
  icon: "person-falling",
  title: (_state, { at }) => titleOf("fall", [at ?? []].flat().length === 1 ? targetOf({ at }) : undefined),
  form: () => [victimsField, { ...amountField("metres"), min: 1 }],
  plan(play, { at, metres: height }) {
    for (const who of [at].flat()) play.get(who);
    const count = lifeDiceOf(play, height);
    return count > MAX_DICE ? impossible("refused.tooManyDice", { count, most: MAX_DICE }) : { numbers: [] };
  },
  run: (play, { at, metres: height }) => void play.each([at].flat(), (who) => rollFall(play, who, height)),
});

/** The GM heals one wound: the oldest, unless `wound` names another. */
export const heal = defineAction({
  schema: v.strictObject({ at: text, wound: v.optional(text) }),
  gmOnly: true,
  icon: "bandage",
  title: (_state, { at }) => titleOf("heal", at),
  plan(play, { at, wound: id }) {
    const patient = play.get(at);
    const wounds = marksOf(patient, "wound");
    const meant = id ?? play.keep({ who: at, key: "oldestWound" }, () => wounds[0]?.id ?? null);
    const wound = wounds.find((each) => each.id === meant);
    if (isDead(patient)) play.forbid("cdg.refused.dead", { who: { who: at } });
    return { numbers: [], wound: wound ?? impossible("cdg.refused.noWound", { who: { who: at } }) };
  },
  run: (play, { at }, { wound }) => healWound(play, at, wound),
});
