import type { Exchange } from "../../models/exchange";
import { t } from "../../platform/language";
import { reportErrors, warn } from "../../platform/notifications";
import { ignoreRepeats } from "../../platform/repeats";
import { postRequest, sendAnswers } from "../../referee/client/send";
import { askToOverride, askToUndo } from "../../referee/client/undo";
import { rollFor } from "../../referee/shared/resolve";
import { addressOf, fallbackOf, type Need } from "../../rules/core/answers";
import { beginAction } from "../begin-action";
import type { CardForUser } from "./for-user";
import { needsToAnswerAtOnce, parseTypedRoll } from "./needs";

function keyedBy(element: HTMLElement) {
  const { who = "", key = "" } = element.closest<HTMLElement>("[data-key][data-who]")?.dataset ?? {};
  return { who, key };
}

async function override(card: string, control: HTMLElement): Promise<void> {
  const input = control.closest(".override")?.querySelector<HTMLInputElement | HTMLSelectElement>("input, select");
  if (!input) return;
  const value = input instanceof HTMLSelectElement ? input.value : input.valueAsNumber;
  if (typeof value === "number" ? !Number.isSafeInteger(value) : !value) return warn(t("card.overrideInvalid"));
  await askToOverride(card, { type: "override", ...keyedBy(control), value });
}

const plainAnswer = async (need: Need) => (need.type === "roll" ? rollFor(need) : fallbackOf(need));

async function answerRoll(card: string, { needs }: Exchange, control: HTMLElement, typed: boolean): Promise<void> {
  const need = needs.find((each) => addressOf(each) === addressOf(keyedBy(control)) && each.type === "roll");
  if (need?.type !== "roll") return;
  const text = control.closest(".question")?.querySelector("input")?.value ?? "";
  const answer = typed ? parseTypedRoll(need, text) : await rollFor(need);
  if (typeof answer === "string") return warn(answer);
  await sendAnswers(card, [answer]);
}

async function press(
  card: string,
  exchange: Exchange,
  { lines }: CardForUser,
  button: HTMLElement,
  event: Event,
): Promise<unknown> {
  const { press: kind, option = "", index } = button.dataset;
  switch (kind) {
    case "answer":
      return sendAnswers(card, [{ type: "choice", ...keyedBy(button), option }]);
    case "rest":
      return sendAnswers(card, await Promise.all(needsToAnswerAtOnce(exchange).needs.map(plainAnswer)));
    case "typed":
    case "thrown":
      return answerRoll(card, exchange, button, kind === "typed");
    case "copy":
      return (await import("../chronicle/chronicle")).openChronicle(card);
    case "offer": {
      const line = lines[Number(index)];
      return line?.type === "offer" && beginAction(line.intent, event);
    }
    case "override":
      return override(card, button);
    case "undo":
    case "discard":
      return askToUndo(card, kind);
    case "allow":
    case "reroll":
      return postRequest({ kind, card });
    default:
      return undefined;
  }
}

/** Foundry may draw a card in several places, so each drawing has its own listeners. */
export function activateCardListeners(element: HTMLElement, card: string, exchange: Exchange, seen: CardForUser): void {
  element.addEventListener("click", (event) => {
    const button = (event.target as HTMLElement).closest<HTMLElement>("[data-press]");
    // The second click of a double click could land on the next question's button.
    if (!button || event.detail > 1) return;
    reportErrors(
      ignoreRepeats([card, button.dataset.press, keyedBy(button)], () => press(card, exchange, seen, button, event)),
    );
  });
  element.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || !(event.target instanceof HTMLInputElement)) return;
    event.target.parentElement?.querySelector("button")?.click();
  });
}
