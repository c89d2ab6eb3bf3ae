import { randomID } from "../../common/objects";
import { track } from "../game/activity";
import { t } from "../game/i18n";
import { fromUuid } from "../game/packs";
import { missing } from "../game/strict";
import { dragData, el, iconButton } from "../page/dom";
import { textsIn } from "../game/enrich";

/** Opening an editor rewrites its markup, and collapses its white space. */
function load(content: HTMLElement, html: string): void {
  content.innerHTML = /^\s*<(p|h\d|ul|ol|section|div|blockquote|table)\b/.test(html) ? html : `<p>${html}</p>`;
  for (const text of textsIn(content)) text.data = text.data.replace(/[ \t\r\n]+/g, " ");
  for (const paragraph of content.querySelectorAll("p:empty")) paragraph.append(el("br"));
}

const serialize = (content: HTMLElement) => content.innerHTML.replaceAll("<p><br></p>", "<p></p>");

/** Makes the block that has the caret a secret, or an ordinary block again. */
function toggleSecret(content: HTMLElement): void {
  const caret = getSelection()?.anchorNode ?? null;
  const block = [...content.children].find((child) => child.contains(caret));
  if (!block) return;
  if (block.matches("section.secret")) return block.replaceWith(...block.childNodes);
  const secret = el("section", { class: "secret", id: `secret-${randomID()}` });
  block.replaceWith(secret);
  secret.append(block);
  getSelection()?.collapse(block, block.childNodes.length);
}

/** An editor that is always open. It announces a change only when it is saved, and loses the rest if it is moved. */
export class ProseMirrorElement extends HTMLElement {
  #saved: string;
  #content: HTMLElement | undefined;

  constructor() {
    super();
    if (this.hasAttribute("toggled")) missing("toggled editors");
    this.#saved = this.getAttribute("value") ?? "";
  }

  get name(): string {
    return this.getAttribute("name") ?? "";
  }

  get value(): string {
    return this.#content ? serialize(this.#content) : this.#saved;
  }

  /** An open editor ignores it. */
  set value(html: string) {
    if (!this.#content) this.#saved = html;
  }

  connectedCallback(): void {
    this.removeAttribute("value");
    this.classList.add("editor", "prosemirror");
    this.replaceChildren();
    void track(Promise.resolve().then(() => this.isConnected && this.#activate()));
  }

  disconnectedCallback(): void {
    this.#content = undefined;
  }

  #activate(): void {
    const content = el("div", {
      class: "editor-content ProseMirror",
      contenteditable: "true",
      role: "textbox",
      "aria-multiline": "true",
      "aria-label": t("editor.text"),
    });
    load(content, this.#saved);
    // Foundry's editor makes many edits itself, such as a paste or a new paragraph, and those fire no `input`.
    content.addEventListener("input", (event) => event.stopPropagation());
    content.addEventListener("drop", (event) => void track(this.#dropLink(event, content)));
    content.addEventListener("keydown", (event) => {
      if (event.key !== "s" || !(event.ctrlKey || event.metaKey)) return;
      event.preventDefault();
      this.#save();
    });
    const menu = el(
      "menu",
      { class: "editor-menu" },
      ...[
        iconButton("bold", t("editor.bold"), () => document.execCommand("bold")),
        iconButton("italic", t("editor.italic"), () => document.execCommand("italic")),
        iconButton("eye-slash", t("editor.secret"), () => toggleSecret(content)),
        iconButton("floppy-disk", t("editor.save"), () => this.#save()),
      ].map((control) => el("li", {}, control)),
    );
    menu.addEventListener("mousedown", (event) => event.preventDefault());
    this.replaceChildren(menu, el("div", { class: "editor-container" }, content));
    this.#content = content;
    this.dispatchEvent(new Event("open"));
  }

  /** The drop also goes on to the sheet. */
  async #dropLink(event: DragEvent, content: HTMLElement): Promise<void> {
    const { uuid } = dragData(event);
    if (typeof uuid !== "string") return;
    event.preventDefault();
    const dropped = await fromUuid(uuid);
    if (dropped) (content.lastElementChild ?? content).append(`@UUID[${uuid}]{${dropped.name}}`);
  }

  #save(): void {
    if (!this.dispatchEvent(new Event("save", { bubbles: true, cancelable: true }))) return;
    if (this.value === this.#saved) return;
    this.#saved = this.value;
    this.dispatchEvent(new Event("change", { bubbles: true }));
  }
}
