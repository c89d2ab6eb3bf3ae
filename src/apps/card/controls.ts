import type { Exchange } from "../../models/exchange";
import { t } from "../../platform/language";
import { reporting, warn } from "../../platform/notices";
import { post, sendAnswers } from "../../referee/send";
import { askToUndo, once } from "../../referee/turns";
import { begin } from "../begin";
import { restOf } from "./view";

function keyedBy(element: HTMLElement) {
  const { who = "", key = "" } = element.closest<HTMLElement>("[data-key][data-who]")?.dataset ?? {};
  return { who, key };
}

async function override(card: string, control: HTMLElement): Promise<void> {
  const input = control.closest(".override")?.querySelector<HTMLInputElement | HTMLSelectElement>("input, select");
  if (!input) return;
  const value = input instanceof HTMLSelectElement ? input.value : input.valueAsNumber;
  if (typeof value === "number" ? !Number.isSafeInteger(value) : !value) return warn(t("card.overrideInvalid"));
  await post({ kind: "override", card, answer: { type: "override", ...keyedBy(control), value } });
}

async function press(card: string, exchange: Exchange, button: HTMLElement, event: Event): Promise<unknown> {
  const { press: kind, option = "", index } = button.dataset;
  switch (kind) {
    case "answer":
      return sendAnswers(card, [{ type: "choice", ...keyedBy(button), option }]);
    case "rest":
      return sendAnswers(
        card,
        restOf(exchange).questions.map(({ type, who, key, fallback }) => ({ type, who, key, option: fallback })),
      );
    case "offer": {
      const line = exchange.trace[Number(index)];
      return line?.type === "offer" && begin(line.intent, event);
    }
    case "override":
      return override(card, button);
    case "undo":
      return askToUndo(card);
    case "allow":
    case "reroll":
    case "discard":
      return post({ kind, card });
    default:
      return undefined;
  }
}

/** Foundry may draw a card in several places, so each drawing has its own listeners. */
export function listen(element: HTMLElement, card: string, exchange: Exchange): void {
  element.addEventListener("click", (event) => {
    const button = (event.target as HTMLElement).closest<HTMLElement>("[data-press]");
    // The second click of a double click could land on the next question's button.
    if (!button || event.detail > 1) return;
    reporting(once([card, button.dataset.press, keyedBy(button)], () => press(card, exchange, button, event)));
  });
  element.addEventListener("keydown", (event) => {
    if (event.key === "Enter" && event.target instanceof HTMLInputElement) reporting(override(card, event.target));
  });
}
