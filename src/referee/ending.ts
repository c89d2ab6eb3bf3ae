import { exchangeAt } from "../models/messages";
import { t } from "../platform/language";
import { chosen } from "../platform/notices";
import { titleOfCard } from "./cards";
import { ledger } from "./ledger";
import { post } from "./send";

const SPANS = ["turn", "round", "combat"] as const;
type Span = (typeof SPANS)[number];

/** For each card that the GM has left open, the longest span that they have ended over it. */
const leftOpen = new Map<string, number>();
let asking = false;

/** Before the GM ends something over open cards, says so and offers to settle them. False if the GM draws back. */
export async function mayEnd(span: Span, combat: string): Promise<boolean> {
  const cards = game.user.isGM ? [...ledger.open].filter((id) => exchangeAt(id)?.combat === combat) : [];
  if (cards.every((id) => (leftOpen.get(id) ?? -1) >= SPANS.indexOf(span))) return true;
  if (asking) return false;
  asking = true;
  const answer = await chosen(
    t(`ending.${span}`),
    [t("ending.open"), cards.map(titleOfCard), t("ending.hint")],
    [
      { action: "leave", label: "ASALTO.ending.leave", icon: "fa-solid fa-hourglass-half", default: true },
      { action: "settle", label: "ASALTO.ending.settle", icon: "fa-solid fa-check-double" },
    ],
  ).finally(() => (asking = false));
  for (const card of cards) {
    if (answer === "leave") leftOpen.set(card, Math.max(leftOpen.get(card) ?? 0, SPANS.indexOf(span)));
    if (answer === "settle" && ledger.open.has(card)) await post({ kind: "settle", card });
  }
  return !!answer;
}
