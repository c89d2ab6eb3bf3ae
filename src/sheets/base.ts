import { morph } from "../apps/morph";
import { localizeForUser } from "../apps/views";
import { templatePath } from "../platform/applications";
import { reportErrors } from "../platform/notifications";
import type { SheetBase } from "../platform/sheet-types";
import { catchRefusal } from "../rules/core/refusal";

import type { Autosave } from "./form/autosave";
import type { FieldError, SheetFields } from "./form/fields";
import type { Input } from "./form/inputs";
import { contents, loadContents } from "./on-demand";

type Inherited = InstanceType<SheetBase>;

export const partFrom = (template: string) => ({ sheet: { template: templatePath(`sheets/${template}`) } });

/** The second click of a double click is not a second request. */
export const isRepeat = (event: MouseEvent) => event.detail > 1;

/** What actor and item sheets share: each input saves its own field, and a redraw disturbs nobody. */
export function AsaltoSheetMixin(Base: SheetBase) {
  abstract class Sheet extends Base {
    static override DEFAULT_OPTIONS: object = {
      classes: ["asalto", "asalto-sheet"],
      window: { resizable: true },
      // Foundry's image picker saves by submitting the form. Our inputs have no `name`, so it submits nothing else.
      form: { submitOnChange: true },
      actions: {
        changeImage(event: PointerEvent, button: HTMLElement) {
          if (!isRepeat(event)) button.querySelector("img")?.click();
        },
      },
    };

    #root?: HTMLElement;
    #autosave?: Autosave;
    #drawn = "";
    #refusal?: FieldError;
    #saving: Promise<unknown> = Promise.resolve();

    /** What the template shows to somebody who may see more than the name and image. */
    protected abstract view(fields: SheetFields): object;

    protected get shownName(): string {
      return this.document.name;
    }

    override get title() {
      return this.shownName;
    }

    #draw() {
      const { type, limited, documentName } = this.document;
      const fields = new contents.Fields(this, this.#refusal);
      const view = {
        img: contents.imageOf(this.document),
        limited,
        editable: this.isEditable,
        typeLabel: `TYPES.${documentName}.${type}`,
        name: fields.name(this.shownName),
        ...(!limited && { notes: fields.notes(), ...this.view(fields) }),
      };
      return { fields, view };
    }

    /** For a change elsewhere, which may or may not show here. */
    redrawIfStale() {
      if (JSON.stringify(this.#draw().view) !== this.#drawn) reportErrors(this.render());
    }

    protected override async _prepareContext(...args: Parameters<Inherited["_prepareContext"]>) {
      const [context] = await Promise.all([super._prepareContext(...args), loadContents()]);
      const { view } = this.#draw();
      this.#drawn = JSON.stringify(view);
      return { ...context, ...view };
    }

    protected override _replaceHTML(...args: Parameters<Inherited["_replaceHTML"]>) {
      const [parts, content] = args;
      const { sheet } = parts as { sheet: HTMLElement };
      if (this.#root && content.contains(this.#root)) morph(this.#root, sheet);
      else {
        super._replaceHTML(...args);
        this.#root = sheet;
        sheet.addEventListener("change", (event) => this.#onChange(event));
        // A double click on the image itself would open Foundry's picker twice.
        const onImage = ({ target }: Event) => (target as Element).matches("[data-action=editImage]");
        sheet.addEventListener("click", (event) => isRepeat(event) && onImage(event) && event.stopPropagation());
        this.#autosave?.stop();
        this.#autosave = new contents.Autosave(sheet, {
          later: (input) => this.#inTurn(() => this.#save(input, contents.typedIn(input))),
          now: (input) => reportErrors(this.#save(input, contents.typedIn(input))),
        });
      }
      contents.fill(this.#root, this.#draw().fields);
    }

    protected override async _onRender(...args: Parameters<Inherited["_onRender"]>) {
      await super._onRender(...args);
      // Foundry disables every button of a sheet that can't be edited, but looking round is no edit.
      for (const button of this.element.querySelectorAll("[data-looks]")) button.removeAttribute("disabled");
    }

    override close(...args: Parameters<Inherited["close"]>) {
      // Leaving a field is what saves it.
      this.#root?.querySelector<Input>("[data-field]:focus")?.blur();
      this.#autosave?.stop();
      this.#inTurn(() => (this.#refusal = undefined));
      return super.close(...args);
    }

    /** One at a time, so that each edit is checked against the one before it. */
    #inTurn(work: () => unknown) {
      this.#saving = this.#saving.then(work, work);
      reportErrors(this.#saving);
    }

    #onChange(event: Event) {
      event.stopPropagation();
      const input = contents.inputOf(event);
      if (!input || !this.isEditable) return;
      const typed = contents.typedIn(input);
      this.#autosave?.forget(input);
      this.#inTurn(() => this.#save(input, typed));
    }

    async #save(input: Input, typed: string) {
      const field = this.#draw().fields.byId.get(input.dataset.field ?? "");
      if (!field || field.locked) return;
      const result = await catchRefusal(() => field.save(typed).then(() => undefined));
      this.#refusal = result && { field: field.id, reason: localizeForUser(result.refusal.reason) };
      if (!this.#autosave?.isWaitingFor(input)) contents.release(input, typed);
      await this.render();
    }
  }
  return Sheet;
}
