import { isOpen, type Exchange } from "../../models/exchange";
import { exchangeIn } from "../../models/messages";
import { cardIdFor } from "../../models/request";
import { templatePath } from "../../platform/applications";
import { findEverywhere } from "../../platform/dom";
import { t } from "../../platform/language";
import { causeOf, reportErrors } from "../../platform/notifications";
import { previewQueue } from "../../referee/client/preview";
import { chatIndex } from "../../referee/shared/chat-index";
import { assignIds, patchElement } from "../patch";
import { loadPartials } from "../views";
import { activateCardListeners, type RenderedCard } from "./actions";
import { animateNewRolls, watchRolls } from "./dice-animation";
import { cardForUser } from "../../referee/shared/card-for-user";
import { cardView } from "./view";

interface Content {
  element?: HTMLElement;
  card?: RenderedCard;
  /** Settles when the dice that it holds back have landed. */
  landing?: Promise<void>;
}

const placeholder = (text: string): Content => ({
  element: Object.assign(document.createElement("p"), { className: "asalto asalto-placeholder", textContent: text }),
});

async function renderCard(card: string, exchange: Exchange, provisional: boolean): Promise<Content> {
  await loadPartials();
  const holder = document.createElement("template");
  const visible = cardForUser(exchange, game.user.id);
  if (!visible) return {};
  if (isOpen(exchange)) watchRolls(card, visible.lines);
  const { shownLines, landing } = animateNewRolls(card, visible.lines);
  const view = cardView(exchange, provisional, visible, shownLines);
  holder.innerHTML = await foundry.applications.handlebars.renderTemplate(templatePath("apps/card/card"), view);
  const element = holder.content.firstElementChild as HTMLElement;
  element.dataset.card = card;
  return { element, card: { id: card, exchange, lines: visible.lines }, landing };
}

const noGMOnline = () => game.ready && !game.users.activeGM;

async function contentOf(message: ChatMessage.Implementation): Promise<Content> {
  const id = message.id ?? "";
  const stored = exchangeIn(message);
  if (stored) {
    const preview = stored.status === "open" && noGMOnline() ? (await previewQueue()).exchanges.get(id) : undefined;
    return renderCard(id, preview ?? stored, !!preview);
  }
  if (message.type === "card") return placeholder(t("card.forged"));
  const preview = noGMOnline() ? (await previewQueue()).exchanges.get(cardIdFor(id)) : undefined;
  return preview ? renderCard(cardIdFor(id), preview, true) : placeholder(t("card.waiting"));
}

/** A provisional card's questions change in place, and what was typed for one must not pass to the next. */
const PATCHABLE = ".asalto-card:not(.provisional)";

/** Puts the content in a message. A card that is there already is patched, so that it keeps what is open or typed. */
function showContent(message: HTMLElement, { element, card }: Content): void {
  const shown = message.querySelector<HTMLElement>(PATCHABLE);
  if (shown && card && element?.matches(PATCHABLE)) {
    const id = shown.id || foundry.utils.randomID();
    for (const each of [shown, element]) assignIds(each, id);
    patchElement(shown, element);
    activateCardListeners(shown, card);
  } else {
    message.querySelector(".message-content")?.replaceChildren(element ?? "");
    if (element && card) activateCardListeners(element, card);
  }
}

/** Fills one of our messages. Bad data gives a placeholder, and never breaks the log. */
export async function renderMessage(message: ChatMessage.Implementation, element: HTMLElement): Promise<void> {
  if (message.type !== "card" && message.type !== "request") return;
  // With a GM online a request is deleted in a moment, so it shows only after a delay.
  element.classList.toggle("asalto-delayed", message.type === "request" && !noGMOnline());
  const content = await contentOf(message).catch((error: unknown) =>
    placeholder(t("card.damaged", { cause: causeOf(error) })),
  );
  // An older version posted in public what a hidden character did.
  element.classList.toggle("asalto-hidden", !content.element);
  showContent(element, content);
  // The dice may land before Foundry has put the element on the page.
  if (content.landing) reportErrors(content.landing.then(() => renderMessage(message, element)));
}

/** Renders a message again wherever it shows, for a change that is not in the message itself. */
function rerender(id: string): void {
  const message = game.messages.get(id);
  if (!message?.isContentVisible) return;
  for (const element of findEverywhere(`[data-message-id="${id}"]`)) {
    reportErrors(renderMessage(message, element));
  }
}

/** Buttons come and go with the state, so the cards that show any are rendered again when it changes. */
export function rerenderCardsWithButtons(): void {
  const elements = findEverywhere(".asalto-card.has-buttons");
  for (const id of new Set(elements.map(({ dataset }) => dataset.card ?? ""))) rerender(id);
}

function rerenderPending(): void {
  for (const id of [...chatIndex.requests, ...chatIndex.open]) rerender(id);
}

/** Call at `ready`. */
export function watchCards(): void {
  const onRequest = (message: ChatMessage.Implementation) =>
    message.type === "request" && noGMOnline() && rerenderPending();
  Hooks.on("createChatMessage", ({ id, type }) => watchRolls(type === "request" ? cardIdFor(id ?? "") : (id ?? "")));
  Hooks.on("createChatMessage", onRequest);
  Hooks.on("deleteChatMessage", onRequest);
  Hooks.on("updateActor", (_actor, changed) => "ownership" in changed && rerenderPending());
  Hooks.on("updateUser", (_user, changed) => "role" in changed && rerenderPending());
  Hooks.on("userConnected", ({ isGM }) => isGM && rerenderPending());
  rerenderPending();
  rerenderCardsWithButtons();
}
