import { notesIn } from "../../models/notes";
import { templatePath } from "../../platform/applications";
import { closest } from "../../platform/dom";
import { t } from "../../platform/language";
import { showErrors } from "../../platform/notifications";
import { type EditorElement, enrich, type SecretElement } from "../../platform/rich-text";
import { kindOfType } from "../../rules/state/schema";
import { NotesDraft } from "./notes-draft";

interface Sheet {
  element: HTMLElement;
  document: Actor.Implementation | Item.Implementation;
  isEditable: boolean;
  render(): Promise<unknown>;
}

/** What the sheet's own listeners look for. One user writes the notes, and another may click on them. */
const SHEET_ATTRIBUTES = ["data-action", "data-field", "data-drag", "data-item-id"];

function withoutSheetAttributes(html: string): string {
  const holder = Object.assign(document.createElement("template"), { innerHTML: html });
  for (const name of SHEET_ATTRIBUTES)
    for (const element of holder.content.querySelectorAll(`[${name}]`)) element.removeAttribute(name);
  return holder.innerHTML;
}

/** A sheet's notes: enriched text, or Foundry's editor. They are drawn apart, so that a render leaves the editor alone. */
export class SheetNotes {
  readonly #draft: NotesDraft;
  #editing = false;
  #takeFocus = false;
  /** Where they were last drawn, and from what. Enriching again would roll the inline rolls again. */
  #drawn?: { box: HTMLElement; from: string };

  constructor(private readonly sheet: Sheet) {
    this.#draft = new NotesDraft(sheet.document);
  }

  /** Call after each render. */
  async draw(): Promise<void> {
    const { element, document, isEditable: editable } = this.sheet;
    const box = element.querySelector<HTMLElement>(".notes");
    // Text that could not be saved comes back in the editor.
    const editing = !!box && editable && (this.#editing || !this.#draft.isSaved);
    this.#editing = editing;
    const html = notesIn(document.system);
    const from = editing ? "editor" : JSON.stringify([html, editable, document.isOwner, document.getRollData()]);
    const isDrawn = this.#drawn?.box === box && this.#drawn.from === from;
    if (isDrawn && !(editing && this.#draft.isOutdated)) return;
    this.#draft.release();
    if (!box) return;

    const text = editing ? this.#draft.html : await enrich(withoutSheetAttributes(html), document);
    const title = t(kindOfType(document.type) === "character" ? "sheet.notes.biography" : "sheet.notes.title");
    const view = { editing, editable, text, title, uuid: document.uuid };
    const markup = await foundry.applications.handlebars.renderTemplate(templatePath("sheets/notes"), view);
    const takeFocus = this.#takeFocus || box.matches(":focus-within");
    box.innerHTML = markup;
    this.#drawn = { box, from };
    this.#takeFocus = false;
    const editor = box.querySelector<EditorElement>("prose-mirror");
    if (editing && editor) this.#listenTo(editor, takeFocus);
    else if (takeFocus) box.querySelector("button")?.focus();
  }

  edit() {
    this.#editing = this.#takeFocus = true;
    return this.sheet.render();
  }

  /** Goes back to the enriched text, once the editor's is stored. */
  async finish(): Promise<void> {
    await this.#draft.save();
    this.#editing = false;
    await this.sheet.render();
  }

  save(): void {
    if (this.sheet.isEditable) showErrors(this.#draft.save());
  }

  /** Call before the notes are taken off the page. */
  leave(): void {
    this.save();
    this.#draft.release();
    this.#editing = false;
    this.#drawn = undefined;
  }

  /** Stores the press of a secret's button. */
  onChange({ target }: Event): void {
    const secret = closest<SecretElement>(target, ".notes-text secret-block");
    const { document, isEditable } = this.sheet;
    if (!secret || !isEditable) return;
    showErrors(document.update({ system: { description: secret.toggleRevealed(notesIn(document.system)) } }));
  }

  #listenTo(editor: EditorElement, takeFocus: boolean): void {
    this.#draft.follow(editor);
    // The event comes first, and the editor then takes in what was typed in its view of the source.
    editor.addEventListener("save", () => showErrors(Promise.resolve().then(() => this.finish())));
    if (!takeFocus) return;
    editor.addEventListener("open", () => editor.querySelector<HTMLElement>(".editor-content")?.focus());
  }
}
