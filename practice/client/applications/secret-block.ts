import { t } from "../game/i18n";
import { button, el } from "../page/dom";

/** Wraps a secret, and gives it a button. The button only fires `change`: the sheet has to store the result. */
export class SecretBlockElement extends HTMLElement {
  get #secret(): Element | null {
    return this.querySelector(":scope > .secret");
  }

  connectedCallback(): void {
    const secret = this.#secret;
    if (!secret || secret.querySelector(":scope > button")) return;
    const label = t(secret.classList.contains("revealed") ? "editor.hide" : "editor.reveal");
    const announce = () => this.dispatchEvent(new Event("change", { bubbles: true }));
    secret.prepend(button({ class: "reveal" }, announce, label));
  }

  /** The stored markup, with this secret revealed or hidden again. */
  toggleRevealed(html: string): string {
    const holder = el("template");
    holder.innerHTML = html;
    holder.content.getElementById(this.#secret?.id ?? "")?.classList.toggle("revealed");
    return holder.innerHTML;
  }
}
