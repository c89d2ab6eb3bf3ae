import type { ChatMessage } from "../documents/chat-message";
import { track } from "../game/activity";
import { t } from "../game/i18n";
import { collections } from "../game/state";
import { el } from "./dom";

const BATCH = 25;

/** The scrolling list of messages in a chat log. */
export class MessageList {
  readonly #list = el("ol", { class: "chat-log", "data-empty": t("chat.empty") });
  readonly element = el(
    "div",
    { class: "chat-scroll", tabindex: 0, role: "log", "aria-label": t("chat.title") },
    this.#list,
  );
  readonly #cards = new Map<string, HTMLElement>();
  /** Messages older than the batches drawn so far, oldest first. */
  #undrawn: ChatMessage[] = [];
  #queue: Promise<unknown> = Promise.resolve();
  #followsEnd = true;

  constructor() {
    let lastTop = 0;
    this.element.addEventListener("scroll", () => {
      const { scrollTop, scrollHeight, clientHeight } = this.element;
      if (scrollHeight - scrollTop - clientHeight < 24) this.#followsEnd = true;
      else if (scrollTop < lastTop) this.#followsEnd = false;
      lastTop = scrollTop;
      if (scrollTop < 80 && this.#undrawn.length)
        void this.#enqueue(() => this.element.scrollTop < 80 && this.#drawBatch());
    });
    new ResizeObserver(() => this.#followsEnd && this.scrollBottom()).observe(this.#list);
  }

  /** Draws the latest batch, once. As in Foundry, rendering again does not redraw the cards. */
  render(): Promise<void> {
    return this.#enqueue(() => {
      if (this.#cards.size) return;
      this.#undrawn = collections.messages.contents;
      return this.#drawBatch();
    });
  }

  /** Draws one message again, adds it, or takes it away. */
  follow(message: ChatMessage, mayAdd = true): Promise<void> {
    return this.#enqueue(async () => {
      if (this.#undrawn.includes(message) || !(mayAdd || this.#cards.has(message.id))) return;
      const card = await this.#draw(message);
      const old = this.#cards.get(message.id);
      if (!card) {
        this.#cards.delete(message.id);
        return old?.remove();
      }
      this.#cards.set(message.id, card);
      if (old) old.replaceWith(card);
      else this.#list.insertBefore(card, this.#cardAfter(message));
    });
  }

  scrollBottom(): void {
    this.element.scrollTop = this.element.scrollHeight;
  }

  #cardAfter({ timestamp }: ChatMessage): Element | null {
    let after = null;
    for (let card = this.#list.lastElementChild; card; card = card.previousElementSibling) {
      if ((collections.messages.get(card.getAttribute("data-message-id"))?.timestamp ?? 0) <= timestamp) break;
      after = card;
    }
    return after;
  }

  #enqueue(work: () => unknown): Promise<void> {
    const done = this.#queue.then(work).then(() => void (this.#followsEnd && this.scrollBottom()), console.error);
    this.#queue = done;
    return track(done);
  }

  async #drawBatch(): Promise<void> {
    const cards: HTMLElement[] = [];
    for (let message; cards.length < BATCH && (message = this.#undrawn.pop());) {
      const card = await this.#draw(message).catch(console.error);
      if (!card) continue;
      this.#cards.set(message.id, card);
      cards.unshift(card);
    }
    const fromEnd = this.element.scrollHeight - this.element.scrollTop;
    this.#list.prepend(...cards);
    this.element.scrollTop = this.element.scrollHeight - fromEnd;
  }

  /** Foundry also draws a card in its pop-out log and as a notification, so a second copy is made and dropped. */
  async #draw(message: ChatMessage): Promise<HTMLElement | undefined> {
    if (collections.messages.get(message.id) !== message || !message.visible) return undefined;
    const card = await message.renderHTML();
    await message.renderHTML();
    return card;
  }
}
