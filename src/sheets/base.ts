import { AsaltoApplicationMixin, type ChangeFormArgs, clickActions, isRepeatedClick } from "../apps/application";
import { placeNewWindow } from "../apps/placement";
import { localizeForUser } from "../apps/views";
import { activeRuleset } from "../models/world/settings";
import { t } from "../platform/language";
import { showErrors } from "../platform/notifications";
import type { SheetBase } from "../platform/applications";
import { catchRefusal } from "../rules/engine/refusal";
import { type FieldError, SheetFields } from "./form/fields";
import { allowInputOverwrite, editedInputs, fillInputs, type Input, inputOf, inputValue } from "./form/inputs";
import { SheetNotes } from "./form/notes";
import { displayImageOf } from "./item-fields";

type Inherited = InstanceType<SheetBase>;

/** What actor and item sheets share: each input saves its own field, and a render leaves unsaved typing alone. */
export function AsaltoSheetMixin(Base: SheetBase) {
  abstract class AsaltoSheet extends AsaltoApplicationMixin(Base) {
    static override DEFAULT_OPTIONS: object = {
      classes: ["asalto", "asalto-sheet"],
      window: { resizable: true },
      // Foundry's image picker saves by submitting the form. Our inputs have no `name`, so it submits none of them.
      form: { submitOnChange: true },
      actions: clickActions<AsaltoSheet>({
        changeImage: (_event, button) => button.querySelector("img")?.click(),
        editNotes() {
          return this.notes.edit();
        },
        finishNotes() {
          return this.notes.finish();
        },
      }),
    };

    readonly notes: SheetNotes = new SheetNotes(this);
    #stopWatchingPage?: () => void;
    /** The last view that was rendered, as JSON. */
    #lastView = "";
    #error?: FieldError;
    #saving: Promise<unknown> = Promise.resolve();

    /** What the template shows to somebody who may see more than the name and image. */
    protected abstract view(fields: SheetFields): object;

    protected get displayName(): string {
      return this.document.name;
    }

    override get title() {
      return this.displayName;
    }

    /** The template's data, and the fields that it shows. */
    #buildView() {
      const { type, limited, documentName } = this.document;
      const fields = new SheetFields(this, this.#error);
      const view = {
        img: displayImageOf(this.document),
        limited,
        editable: this.isEditable,
        typeLabel: `TYPES.${documentName}.${type}`,
        fileLabel: t(`${activeRuleset().id}.file`),
        name: fields.name(this.displayName),
        // No template shows it, but the notes' inline rolls do.
        rollData: this.document.getRollData(),
        ...(!limited && this.view(fields)),
      };
      return { fields, view };
    }

    /** For a change elsewhere, which may or may not show here. */
    renderIfStale() {
      if (JSON.stringify(this.#buildView().view) !== this.#lastView) showErrors(this.render());
    }

    protected override _configureRenderOptions(...[options]: Parameters<Inherited["_configureRenderOptions"]>) {
      super._configureRenderOptions(options);
      placeNewWindow(this, options);
    }

    protected override async _prepareContext(...args: Parameters<Inherited["_prepareContext"]>) {
      const context = await super._prepareContext(...args);
      const { view } = this.#buildView();
      this.#lastView = JSON.stringify(view);
      return { ...context, ...view };
    }

    protected override async _onFirstRender(...args: Parameters<Inherited["_onFirstRender"]>) {
      await super._onFirstRender(...args);
      // A double click on the image itself would open Foundry's picker twice.
      const stopRepeat = (event: MouseEvent) =>
        isRepeatedClick(event) &&
        (event.target as Element).matches("[data-action=editImage]") &&
        event.stopPropagation();
      this.element.addEventListener("click", stopRepeat, { capture: true });
      this.#stopWatchingPage = onLeavingPage(() => {
        for (const input of editedInputs(this.element)) showErrors(this.#save(input, inputValue(input)));
        this.notes.save();
      });
    }

    protected override async _onRender(...args: Parameters<Inherited["_onRender"]>) {
      fillInputs(this.element, this.#buildView().fields);
      await super._onRender(...args);
      // Foundry disables every button of a sheet that can't be edited, even those that only show something.
      for (const button of this.element.querySelectorAll("[data-always-enabled]")) button.removeAttribute("disabled");
      await this.notes.draw();
    }

    /** Saves the one field that changed, where Foundry would submit the whole form. */
    protected override _onChangeForm(...[, event]: ChangeFormArgs) {
      this.notes.onChange(event);
      const input = inputOf(event);
      if (!input || !this.isEditable) return;
      const typed = inputValue(input);
      this.enqueue(() => this.#save(input, typed));
    }

    /** The notes' editor needs a `name`, but it saves itself. */
    protected override _processFormData(...args: Parameters<Inherited["_processFormData"]>) {
      return Object.fromEntries(Object.entries(super._processFormData(...args)).filter(([key]) => key !== "system"));
    }

    override close(...args: Parameters<Inherited["close"]>) {
      // Leaving a field is what saves it. A sheet that was never opened has no element.
      (this.element as HTMLElement | undefined)?.querySelector<Input>("[data-field]:focus")?.blur();
      this.notes.leave();
      this.#stopWatchingPage?.();
      this.enqueue(() => (this.#error = undefined));
      return super.close(...args);
    }

    /** One at a time, so that each edit is checked against the one before it. */
    protected enqueue(work: () => unknown) {
      this.#saving = this.#saving.then(work, work);
      showErrors(this.#saving);
    }

    async #save(input: Input, typed: string) {
      const field = this.#buildView().fields.byId.get(input.dataset.field ?? "");
      if (!field || field.locked) return;
      const result = await catchRefusal(() => field.save(typed).then(() => undefined));
      this.#error = result && { field: field.id, reason: localizeForUser(result.refusal.reason) };
      allowInputOverwrite(input, typed);
      await this.render();
    }
  }
  return AsaltoSheet;
}

/** Calls `save` when the page is closed or reloaded. Gives the function that stops it. */
function onLeavingPage(save: () => void): () => void {
  const listening = new AbortController();
  for (const type of ["beforeunload", "pagehide"]) window.addEventListener(type, save, { signal: listening.signal });
  return () => listening.abort();
}
