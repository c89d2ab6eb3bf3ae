import type { Data } from "../../common/objects";
import { i18n } from "../game/i18n";
import { state } from "../game/state";
import { el } from "../page/dom";
import { ApplicationV2 } from "./application";
import { readForm } from "./form-data";

interface Button {
  action: string;
  label: string;
  icon?: string;
  default?: boolean;
  callback?: (event: Event, button: HTMLButtonElement, dialog: DialogV2) => unknown;
}

type Config = Data & { ok?: Partial<Button>; yes?: Partial<Button>; no?: Partial<Button> };

export class DialogV2 extends ApplicationV2 {
  static override DEFAULT_OPTIONS: Data = { tag: "dialog", classes: ["dialog"], position: { width: 400 } };
  #answer: (value: unknown) => void = () => undefined;
  #refuse: ((error: Error) => void) | undefined;

  static confirm({ yes, no, ...config }: Config): Promise<unknown> {
    return DialogV2.#ask(config, [
      { action: "yes", label: "PRACTICE.yes", icon: "fa-solid fa-check", callback: () => true, ...yes },
      { action: "no", label: "PRACTICE.no", icon: "fa-solid fa-xmark", callback: () => false, default: true, ...no },
    ]);
  }

  static input({ ok, ...config }: Config): Promise<unknown> {
    const callback = (_event: Event, { form }: HTMLButtonElement) => form && readForm(form).object;
    return DialogV2.#ask(config, [
      { action: "ok", label: "PRACTICE.confirm", icon: "fa-solid fa-check", default: true, callback, ...ok },
    ]);
  }

  static wait({ buttons = [], ...config }: Data & { buttons?: Button[] }): Promise<unknown> {
    return DialogV2.#ask(config, buttons);
  }

  static #ask({ rejectClose, ...config }: Data, buttons: Button[]): Promise<unknown> {
    return new Promise((resolve, reject) => {
      if (!buttons.length) throw new Error("A dialog needs at least one button");
      const dialog = new DialogV2({ ...config, buttons });
      dialog.#answer = resolve;
      if (rejectClose) dialog.#refuse = reject;
      dialog.render({ force: true }).catch(reject);
    });
  }

  override _renderHTML(): Promise<HTMLElement> {
    const { content = "", buttons } = this.options as { content?: string | HTMLElement; buttons?: Button[] };
    const body = el("div", { class: "dialog-content standard-form" });
    body.innerHTML = typeof content === "string" ? content : content.innerHTML;
    const focusIsTaken = body.querySelector("[autofocus]") !== null;
    const controls = (buttons ?? []).map((button) =>
      el(
        "button",
        { type: "submit", "data-action": button.action, autofocus: button.default && !focusIsTaken },
        button.icon && el("i", { class: button.icon, "aria-hidden": "true" }),
        i18n.localize(button.label),
      ),
    );
    const form = el("form", { class: "standard-form" }, body, el("div", { class: "form-footer" }, ...controls));
    form.addEventListener("submit", (event) => {
      event.preventDefault();
      const pressed = event.submitter as HTMLButtonElement;
      const button = buttons?.[controls.indexOf(pressed)];
      this.#answer(Promise.resolve(button?.callback?.(event, pressed, this)).then((value) => value ?? button?.action));
      void this.close();
    });
    return Promise.resolve(form);
  }

  override _replaceHTML(form: HTMLElement, content: HTMLElement): void {
    content.replaceChildren(form);
    this.element.setAttribute("open", "");
  }

  override _onClose(): void {
    this.#refuse?.(new Error("The dialog was closed with no answer"));
    this.#answer(state.guesses.closedDialogGivesNull ? null : undefined);
  }
}
