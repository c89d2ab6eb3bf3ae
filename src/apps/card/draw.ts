import { isOpen, type Exchange } from "../../models/exchange";
import { exchangeIn, type Posted } from "../../models/messages";
import { cardIdFor } from "../../models/request";
import { templatePath } from "../../platform/applications";
import { onHook } from "../../platform/documents";
import { t } from "../../platform/language";
import { causeOf, reportErrors } from "../../platform/notifications";
import { previewQueue } from "../../referee/client/preview";
import { chatIndex } from "../../referee/shared/chat-index";
import { partialsLoaded } from "../partials";
import { listen } from "./controls";
import { cardForUser } from "./for-user";
import { linesLanded, watchRolls } from "./suspense";
import { cardView } from "./view";

function plain(text: string): HTMLElement {
  return Object.assign(document.createElement("p"), { className: "asalto asalto-notice", textContent: text });
}

async function drawn(message: string, card: string, exchange: Exchange, provisional: boolean) {
  await partialsLoaded();
  const holder = document.createElement("template");
  const seen = cardForUser(exchange, game.user.id);
  if (!seen) return undefined;
  if (isOpen(exchange)) watchRolls(card, seen.lines);
  const view = cardView(
    exchange,
    provisional,
    seen,
    linesLanded(card, seen.lines, () => redraw(message)),
  );
  holder.innerHTML = await foundry.applications.handlebars.renderTemplate(templatePath("apps/card/card"), view);
  const element = holder.content.firstElementChild as HTMLElement;
  element.dataset.card = card;
  listen(element, card, exchange, seen);
  return element;
}

const unattended = () => game.ready && !game.users.activeGM;

async function contentOf(message: Posted): Promise<HTMLElement | undefined> {
  const id = message.id ?? "";
  const stored = exchangeIn(message);
  if (stored) {
    const ahead = stored.status === "open" && unattended() ? (await previewQueue()).exchanges.get(id) : undefined;
    return drawn(id, id, ahead ?? stored, !!ahead);
  }
  if (message.type === "card") return plain(t("card.forged"));
  const ahead = unattended() ? (await previewQueue()).exchanges.get(cardIdFor(id)) : undefined;
  return ahead ? drawn(id, cardIdFor(id), ahead, true) : plain(t("card.waiting"));
}

/** Fills one of our messages. Whatever is wrong with its data, the log goes on. */
export async function drawMessage(message: Posted, element: HTMLElement): Promise<void> {
  if (message.type !== "card" && message.type !== "request") return;
  // With a referee at hand a request is gone in a moment, and shows only if it lingers.
  element.classList.toggle("asalto-fleeting", message.type === "request" && !unattended());
  const content = await contentOf(message).catch((error: unknown) =>
    plain(t("card.damaged", { cause: causeOf(error) })),
  );
  // An older version posted in public what a hidden character did.
  element.classList.toggle("asalto-unseen", !content);
  element.querySelector(".message-content")?.replaceChildren(content ?? "");
}

/** Draws a message again wherever it shows, for a change that is not in the message itself. */
function redraw(id: string): void {
  const message = game.messages.get(id);
  if (!message?.isContentVisible) return;
  for (const element of document.querySelectorAll<HTMLElement>(`[data-message-id="${id}"]`)) {
    reportErrors(drawMessage(message, element));
  }
}

/** Offers come and go with the state, so the cards that show any are drawn again when it changes. */
export function redrawOffers(): void {
  const offering = [...document.querySelectorAll<HTMLElement>(".asalto-card.offering")];
  for (const id of new Set(offering.map(({ dataset }) => dataset.card ?? ""))) redraw(id);
}

function redrawWaiting(): void {
  for (const id of [...chatIndex.requests, ...chatIndex.open]) redraw(id);
}

/** Call at `ready`. */
export function watchCards(): void {
  const onRequest = (message: Posted) => message.type === "request" && unattended() && redrawWaiting();
  onHook("createChatMessage", ({ id, type }: Posted) =>
    watchRolls(type === "request" ? cardIdFor(id ?? "") : (id ?? "")),
  );
  onHook("createChatMessage", onRequest);
  onHook("deleteChatMessage", onRequest);
  onHook("updateActor", (_: unknown, changed: object) => "ownership" in changed && redrawWaiting());
  onHook("updateUser", (_: unknown, changed: object) => "role" in changed && redrawWaiting());
  onHook("userConnected", ({ isGM }: { isGM: boolean }) => isGM && redrawWaiting());
  redrawWaiting();
  redrawOffers();
}
