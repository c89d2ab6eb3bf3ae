import { exchangeAt } from "../../models/messages";
import { t } from "../../platform/language";
import { askToChoose } from "../../platform/notifications";
import { titleOfCard } from "../shared/cards";
import { chatIndex } from "../shared/chat-index";
import { postRequest } from "./send";

const SPANS = ["turn", "round", "combat"] as const;
type Span = (typeof SPANS)[number];

/** For each card that the GM has left open, the longest span that they have ended over it. */
const leftOpen = new Map<string, number>();
let asking = false;

/** Before the GM ends something over open cards, says so and offers to settle them. False if the GM draws back. */
export async function confirmEnding(span: Span, combat: string): Promise<boolean> {
  const cards = game.user.isGM ? [...chatIndex.open].filter((id) => exchangeAt(id)?.combat === combat) : [];
  if (cards.every((id) => (leftOpen.get(id) ?? -1) >= SPANS.indexOf(span))) return true;
  if (asking) return false;
  asking = true;
  const answer = await askToChoose(
    t(`ending.${span}`),
    [t("ending.open"), cards.map(titleOfCard), t("ending.hint")],
    [
      { action: "leave", label: "ASALTO.ending.leave", icon: "fa-solid fa-hourglass-half", default: true },
      { action: "settle", label: "ASALTO.ending.settle", icon: "fa-solid fa-check-double" },
    ],
  ).finally(() => (asking = false));
  for (const card of cards) {
    if (answer === "leave") leftOpen.set(card, Math.max(leftOpen.get(card) ?? 0, SPANS.indexOf(span)));
    if (answer === "settle" && chatIndex.open.has(card)) await postRequest({ kind: "settle", card });
  }
  return !!answer;
}
