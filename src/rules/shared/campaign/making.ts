import * as v from "valibot";
import { actionsFor } from "../../engine/action";
import { text } from "../../engine/intent";
import type { Play } from "../../engine/play";
import { impossible } from "../../engine/refusal";
import { derivedId } from "../../state/ids";
import { findItem, nameOfItem } from "../../state/items";
import type { Character, Id, Item, Settings, State } from "../../state/state";
import { type DisplayText, i18n } from "../../state/text";
import { type Allowance, amountIn, type Budget } from "./campaign";
import { RATIONS } from "./rations";

/** Making a character: the mode of the sheet, and what both games' archetypes share. */

/** A warning for each allowance that is overspent. */
export const overspent = (allowances: readonly Allowance[]): DisplayText[] =>
  allowances
    .filter(({ spent, total }) => spent > total)
    .map(({ label, unit, spent, total }) =>
      i18n("making.over", { what: label, amount: amountIn(unit, spent - total) }),
    );

/** Starts or ends the making of a character. Its card tells the GM how the budget came out. */
export const makeAction = <C extends Character, S extends Settings>(
  budgetOf: (state: State<C, S>, character: C) => Budget,
) =>
  actionsFor<C, S>()({
    schema: v.strictObject({ by: text, active: v.boolean() }),
    icon: "id-card",
    title: (_state, { active }) => i18n(active ? "making.title" : "making.finished"),
    plan(play, { by: who, active }) {
      if (!!play.get(who).making === active)
        impossible(`making.refused.${active ? "already" : "finished"}`, { who: { who } });
      return { numbers: [] };
    },
    run(play, { by: who, active }) {
      play.setAt({ who, field: "making" }, active);
      if (active) return play.note(i18n("making.note.reopened", { who: { who } }), { who });
      const { allowances, warnings } = budgetOf(play, play.get(who));
      for (const { label, unit, spent, total } of allowances)
        play.note(
          i18n("making.note.spent", { what: label, spent: amountIn(unit, spent), total: amountIn(unit, total) }),
          { who },
        );
      for (const warning of warnings) play.note(i18n("making.note.breaks", { warning }), { who, tone: "bad" });
      if (!warnings.length) play.note(i18n("making.note.legal", { who: { who } }), { who, tone: "good" });
    },
  });

/** Refuses a character who is finished, since an archetype replaces their scores. */
export function requireMaking(play: Play, who: Id): void {
  if (!play.get(who).making) play.forbid("making.refused.finished", { who: { who } });
}

export const archetypeTitle = (ruleset: string, id: string | undefined) =>
  id ? i18n("making.archetypeOf", { name: i18n(`${ruleset}.archetype.${id}`) }) : i18n("making.archetypes");

const RATIONS_AT_START = 3;
const MAGAZINES_AT_START = 3;

const idOfIssued = (key: string) => derivedId("archetype", key);

/** Gives a character an archetype's standard equipment and some rations, in place of another archetype's. */
export function issueEquipment(play: Play, who: Id, stock: readonly Item[], keys: readonly string[]): void {
  const items = [...keys, RATIONS.key].flatMap((wanted) => stock.filter(({ key }) => key === wanted));
  for (const { id, key } of play.get(who).items)
    if (id === idOfIssued(key) && !items.some((item) => item.key === key)) play.take(who, id);
  for (const item of items.filter(({ key }) => !findItem(play.get(who).items, idOfIssued(key)))) {
    play.give(who, {
      ...item,
      id: idOfIssued(item.key),
      ...(item.key === RATIONS.key && { quantity: RATIONS_AT_START }),
      ...("capacity" in item && !!item.capacity && { magazines: MAGAZINES_AT_START }),
    });
  }
  play.note(i18n("making.note.equipment", { items: { list: items.map(nameOfItem) } }), { who });
}
