import { setStandingOrder, standingOrdersOf } from "../../models/world/preferences";
import { actorOf, dispositionValues, tokensOf } from "../../models/world/roster";
import { t } from "../../platform/language";
import { sendIntent } from "../../referee/client/send";
import { ANY_TOPIC, FREE_OPTION } from "../../rules/engine/answers";
import { newIntent } from "../../rules/engine/intent";
import { dispositionOf } from "../../rules/knowledge/who-is-there";
import type { Battle } from "../../rules/shared/squads/order";
import { superiorOf } from "../../rules/shared/squads/sides";
import { type Id, isVehicle } from "../../rules/state/state";
import { orderTopics } from "../settings/standing-orders";
import { localizeForUser } from "../views";

/** Standing orders, sides and superiors, for a whole group at once. */

/** A select shows this when the members differ. */
const MIXED = "mixed";

function shared(members: readonly Id[], read: (who: Id) => string | undefined): string {
  const [value = "", other] = new Set(members.map((who) => read(who) ?? ""));
  return other === undefined ? value : MIXED;
}

const orderOf = (topic: string) => (who: Id) => standingOrdersOf(who).find((order) => order.topic === topic)?.option;

export function settingsView({ ruleset, state }: Battle, members: readonly Id[]) {
  const { sideOf } = ruleset;
  const select = (name: string, label: string, value: string, choices: { value: string; label: string }[]) => ({
    name,
    label,
    value,
    choices: [...(value === MIXED ? [{ value, label: t("squad.settings.mixed") }] : []), ...choices],
  });
  const orders = orderTopics()
    .filter(({ topic }) => topic !== ANY_TOPIC)
    .map(({ topic, label, choices }) =>
      select(`order:${topic}`, label, shared(members, orderOf(topic)), [
        { value: "", label: t("orders.ask") },
        ...choices,
      ]),
    );
  const dispositions = Object.keys(dispositionValues()).map((value) => ({
    value,
    label: t(`squad.settings.${value}`),
  }));
  const officers = state
    .everyone()
    .filter((each) => !isVehicle(each))
    .map(({ id: who }) => ({ value: who, label: localizeForUser({ who }) }));
  const sides = new Set(members.flatMap((who) => state.find(who) ?? []).map((each) => sideOf?.(each) ?? ""));
  return {
    summary: t("squad.settings.title", { count: members.length }),
    neverAsks: shared(members, orderOf(ANY_TOPIC)) === FREE_OPTION,
    side: sideOf && { value: sides.size === 1 ? [...sides].join() : "", mixed: sides.size > 1 },
    selects: [
      !sideOf &&
        select(
          "disposition",
          t("sheet.actor.side.label"),
          shared(members, (who) => [state.find(who) ?? []].flat().map(dispositionOf)[0]),
          dispositions,
        ),
      ruleset.board &&
        select(
          "superior",
          t("board.drag"),
          shared(members, (who) => superiorOf(state, who)),
          [{ value: "", label: t("dialog.nobody") }, ...officers],
        ),
      ...orders,
    ].filter((each) => !!each),
  };
}

/** D6 has no sides of its own, so it goes by Foundry's dispositions. */
function setDisposition(who: Id, name: string): Promise<unknown> {
  const disposition = Object.entries(dispositionValues()).find(([id]) => id === name)?.[1];
  const tokens = tokensOf(who);
  return tokens.length
    ? Promise.all(tokens.map((token) => token.update({ disposition })))
    : Promise.resolve(actorOf(who)?.update({ prototypeToken: { disposition } }));
}

/** Applies a control of `settingsView` to every member. */
export async function applySetting(members: readonly Id[], name: string, value: string): Promise<void> {
  const [kind, topic = ""] = name.split(":");
  const who = members.filter((each) => each !== value);
  if (kind === "side") await sendIntent(newIntent({ do: "side", who, side: value.trim() }));
  else if (value === MIXED) return;
  else if (kind === "superior") await sendIntent(newIntent({ do: "assign", who, ...(value && { superior: value }) }));
  else if (kind === "disposition") await Promise.all(members.map((each) => setDisposition(each, value)));
  else await Promise.all(members.map((each) => setStandingOrder(each, { topic, option: value })));
}
