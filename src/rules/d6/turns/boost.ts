import * as v from "valibot";
import { applyScalings } from "../../dice/sum";
import { integer, type Intent, text } from "../../engine/intent";
import { impossible } from "../../engine/refusal";
import type { RollLine } from "../../engine/trace";
import { requireRound, setEntry } from "../../shared/turns/rounds";
import { entryOf, roundOf } from "../../shared/turns/turn-order";
import { type Id, markOf } from "../../state/state";
import { i18n } from "../../state/text";
import type { D6Character } from "../character";
import { d6Intent, type D6State, defineAction } from "../define";
import { requirePoints, rollPointDie } from "../rolling/points";
import { term } from "../settings";
import { stunHalving } from "../wounds/stunned";
import { canAct } from "../wounds/wounds";
import { requireCanAct } from "./acting";
import { entryFor, initiativeBeforeStunFields, tagSlots } from "./initiative";

/** The initiative that a character rolled as this round began, with what has been spent on it. */
function initiativeOf(state: D6State, who: Id) {
  const entry = entryOf(state, who);
  if (!entry || entry.extra?.surprised || entry.extra?.late) return undefined;
  return { entry, cojones: !!entry.extra?.cojones, spent: Number(entry.extra?.points ?? 0) };
}

/** An action by somebody hidden doesn't count, since the refusal would give them away. */
const roundHasBegun = (state: D6State, by: Id) =>
  !!roundOf(state, by)?.spent.some(({ who }) => who === by || !state.find(who)?.hidden);

/** The intent that adds a point to this round's initiative, if the character may do so now. */
export function boostIntent(state: D6State, character: D6Character): Intent | undefined {
  const by = character.id;
  const roll = initiativeOf(state, by);
  if (!roll || roll.cojones || roll.spent >= state.settings.mostPoints) return undefined;
  if (character.points < 1 || roundHasBegun(state, by) || !canAct(state, character)) return undefined;
  return d6Intent({ do: "boost", by, round: roundOf(state, by)?.number });
}

/** Initiative: a point may be added to the roll until the round's first action. */
export const boost = defineAction({
  schema: v.strictObject({ by: text, round: v.optional(integer(1)) }),
  icon: "angles-up",
  title: () => i18n("d6.action.boost"),
  plan(play, { by, round }) {
    requireCanAct(play, by);
    requireRound(play, round);
    const roll = initiativeOf(play, by) ?? impossible("d6.refused.noInitiative", { who: { who: by } });
    // Not even for the GM: moving the slots would hand back those already spent.
    if (roundHasBegun(play, by)) impossible("d6.refused.roundBegun");
    requirePoints(play, by, 1, roll);
    return { numbers: [], ...roll };
  },
  run(play, { by }, { entry: { total: before, extra }, spent }) {
    const keyed = { who: by, key: "initiative" };
    const { rolled, line: thrown } = rollPointDie(play, keyed);
    const terms = [
      term(play.settings, "initiative", Number(extra?.unhalved ?? before)),
      term(play.settings, "point", rolled),
    ];
    const total = play.total(keyed, applyScalings(terms, extra?.unhalved === undefined ? [] : [stunHalving(play)]));
    const line: RollLine = { ...thrown, title: i18n("d6.term.initiative"), total };
    const entry = entryFor(play, play.get(by), total.value, {
      ...extra,
      points: spent + 1,
      ...initiativeBeforeStunFields(line),
    });
    tagSlots(line, entry);
    play.trace.push(line);
    setEntry(play, entry);
  },
});

/** Initiative: a new round asks nobody, so Cojones is declared beforehand. It is spent when the dice are rolled. */
export const arm = defineAction({
  schema: v.strictObject({ by: text, active: v.boolean() }),
  quiet: true,
  icon: "fire",
  title: () => i18n("d6.action.arm"),
  plan(play, { by, active }) {
    if (active && play.get(by).cojones < 1) impossible("d6.refused.noCojones", { who: { who: by } });
    return { numbers: [] };
  },
  run(play, { by, active }) {
    if (!active) play.clear(by, "armed");
    else if (!markOf(play.get(by), "armed")) play.mark(by, { kind: "armed" });
  },
});
