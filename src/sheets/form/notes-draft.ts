import { notesIn } from "../../models/notes";
import { t } from "../../platform/language";
import { showErrors, warn } from "../../platform/notifications";
import type { EditorElement } from "../../platform/rich-text";

const PAUSE_MS = 600;
const BLANK = /^(<p><\/p>)*$/;

/** The text in an open editor. It is saved at each pause in typing, and kept here until a write has stored it. */
export class NotesDraft {
  #editor?: EditorElement;
  #observer?: MutationObserver;
  #timer?: ReturnType<typeof setTimeout>;
  /** The editor's value when it was last read. */
  #lastRead = "";
  /** The stored notes that the editor stands for. */
  #stored = "";
  #unsaved?: string;
  #write?: { html: string; done: Promise<void> };

  constructor(private readonly document: Actor.Implementation | Item.Implementation) {}

  /** What a new editor starts with. */
  get html(): string {
    return this.#unsaved ?? notesIn(this.document.system);
  }

  get isSaved(): boolean {
    this.#read();
    return this.#unsaved === undefined;
  }

  /** Whether somebody else has changed the notes, and nothing typed here would be lost by showing theirs. */
  get isOutdated(): boolean {
    return this.isSaved && this.#stored !== notesIn(this.document.system);
  }

  follow(editor: EditorElement): void {
    this.release();
    this.#editor = editor;
    this.#stored = notesIn(this.document.system);
    this.#lastRead = editor.value;
    // Opening rewrites the markup, which is no edit.
    editor.addEventListener("open", () => (this.#lastRead = editor.value));
    editor.addEventListener("focusout", () => showErrors(this.save()));
    // The editor makes many edits itself, and fires no event for them.
    this.#observer = new MutationObserver(() => {
      clearTimeout(this.#timer);
      this.#timer = setTimeout(() => showErrors(this.save()), PAUSE_MS);
    });
    this.#observer.observe(editor, { subtree: true, childList: true, characterData: true, attributes: true });
  }

  /** Call before the editor is taken off the page. */
  release(): void {
    this.#read();
    clearTimeout(this.#timer);
    this.#observer?.disconnect();
    this.#editor = undefined;
  }

  /** Sends the write at once, if there is anything new. */
  async save(): Promise<void> {
    this.#read();
    const html = this.#unsaved;
    if (html === undefined) return;
    if (this.#write?.html !== html) this.#write = { html, done: this.#store(html) };
    const write = this.#write;
    await write.done.finally(() => this.#write === write && (this.#write = undefined));
  }

  #read(): void {
    const typed = this.#editor?.value ?? this.#lastRead;
    if (typed !== this.#lastRead) this.#unsaved = BLANK.test(typed) ? "" : typed;
    this.#lastRead = typed;
  }

  async #store(html: string): Promise<void> {
    const updated = await this.document.update({ system: { description: html } });
    const stored = notesIn(this.document.system);
    if (!updated && stored !== html) return warn(t("sheet.notes.notSaved"));
    // The server may have cleaned the markup.
    this.#stored = stored;
    if (this.#unsaved === html) this.#unsaved = undefined;
  }
}
