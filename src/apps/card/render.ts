import { isOpen, type Exchange } from "../../models/exchange";
import { exchangeIn, type Posted } from "../../models/messages";
import { cardIdFor } from "../../models/request";
import { templatePath } from "../../platform/applications";
import { onHook } from "../../platform/documents";
import { t } from "../../platform/language";
import { causeOf, reportErrors } from "../../platform/notifications";
import { previewQueue } from "../../referee/client/preview";
import { chatIndex } from "../../referee/shared/chat-index";
import { loadPartials } from "../views";
import { activateCardListeners } from "./actions";
import { animateNewRolls, watchRolls } from "./dice-animation";
import { cardForUser } from "./for-user";
import { cardView } from "./view";

function placeholder(text: string): HTMLElement {
  return Object.assign(document.createElement("p"), { className: "asalto asalto-notice", textContent: text });
}

async function renderCard(message: string, card: string, exchange: Exchange, provisional: boolean) {
  await loadPartials();
  const holder = document.createElement("template");
  const seen = cardForUser(exchange, game.user.id);
  if (!seen) return undefined;
  if (isOpen(exchange)) watchRolls(card, seen.lines);
  const view = cardView(
    exchange,
    provisional,
    seen,
    animateNewRolls(card, seen.lines, () => rerender(message)),
  );
  holder.innerHTML = await foundry.applications.handlebars.renderTemplate(templatePath("apps/card/card"), view);
  const element = holder.content.firstElementChild as HTMLElement;
  element.dataset.card = card;
  activateCardListeners(element, card, exchange, seen);
  return element;
}

const noGMOnline = () => game.ready && !game.users.activeGM;

async function contentOf(message: Posted): Promise<HTMLElement | undefined> {
  const id = message.id ?? "";
  const stored = exchangeIn(message);
  if (stored) {
    const ahead = stored.status === "open" && noGMOnline() ? (await previewQueue()).exchanges.get(id) : undefined;
    return renderCard(id, id, ahead ?? stored, !!ahead);
  }
  if (message.type === "card") return placeholder(t("card.forged"));
  const ahead = noGMOnline() ? (await previewQueue()).exchanges.get(cardIdFor(id)) : undefined;
  return ahead ? renderCard(id, cardIdFor(id), ahead, true) : placeholder(t("card.waiting"));
}

/** Fills one of our messages. Whatever is wrong with its data, the log goes on. */
export async function renderMessage(message: Posted, element: HTMLElement): Promise<void> {
  if (message.type !== "card" && message.type !== "request") return;
  // With a referee at hand a request is gone in a moment, and shows only if it lingers.
  element.classList.toggle("asalto-fleeting", message.type === "request" && !noGMOnline());
  const content = await contentOf(message).catch((error: unknown) =>
    placeholder(t("card.damaged", { cause: causeOf(error) })),
  );
  // An older version posted in public what a hidden character did.
  element.classList.toggle("asalto-unseen", !content);
  element.querySelector(".message-content")?.replaceChildren(content ?? "");
}

/** Draws a message again wherever it shows, for a change that is not in the message itself. */
function rerender(id: string): void {
  const message = game.messages.get(id);
  if (!message?.isContentVisible) return;
  for (const element of document.querySelectorAll<HTMLElement>(`[data-message-id="${id}"]`)) {
    reportErrors(renderMessage(message, element));
  }
}

/** Offers come and go with the state, so the cards that show any are drawn again when it changes. */
export function rerenderCardsWithButtons(): void {
  const offering = [...document.querySelectorAll<HTMLElement>(".asalto-card.offering")];
  for (const id of new Set(offering.map(({ dataset }) => dataset.card ?? ""))) rerender(id);
}

function rerenderPending(): void {
  for (const id of [...chatIndex.requests, ...chatIndex.open]) rerender(id);
}

/** Call at `ready`. */
export function watchCards(): void {
  const onRequest = (message: Posted) => message.type === "request" && noGMOnline() && rerenderPending();
  onHook("createChatMessage", ({ id, type }: Posted) =>
    watchRolls(type === "request" ? cardIdFor(id ?? "") : (id ?? "")),
  );
  onHook("createChatMessage", onRequest);
  onHook("deleteChatMessage", onRequest);
  onHook("updateActor", (_: unknown, changed: object) => "ownership" in changed && rerenderPending());
  onHook("updateUser", (_: unknown, changed: object) => "role" in changed && rerenderPending());
  onHook("userConnected", ({ isGM }: { isGM: boolean }) => isGM && rerenderPending());
  rerenderPending();
  rerenderCardsWithButtons();
}
