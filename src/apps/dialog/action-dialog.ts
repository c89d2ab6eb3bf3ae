import css from "../../../styles/apps/_dialog.scss?inline";
import { activeRuleset } from "../../models/settings";
import { Application, renderParts, templatePath } from "../../platform/applications";
import { onHook } from "../../platform/documents";
import { reportErrors } from "../../platform/notifications";
import { forNextSlot, previewState, sendIntent, withHookModifiers } from "../../referee/client/send";
import type { DialogField } from "../../rules/core/action";
import type { Intent } from "../../rules/core/intent";
import { actionOf } from "../../rules/core/resolve";
import type { State } from "../../rules/core/state";
import { addStyles } from "../styles";
import { localizeForUser, stateSeenByMe } from "../views";
import { dialogFields, enteredKey, fieldKey, prefillIntent, valueIn } from "./fields";
import { fieldsView, planView, refusalCheckFor } from "./view";

addStyles(css);

type Control = HTMLInputElement | HTMLSelectElement;

/** The one dialog of every action: the ruleset's form above, and the numbers that it comes to below. */
export class ActionDialog extends Application {
  static override DEFAULT_OPTIONS = {
    tag: "form",
    classes: ["asalto", "asalto-dialog"],
    // Near the top, so that it has room to grow as options are unfolded.
    position: { width: 400, top: 90 },
    form: {
      async handler(this: ActionDialog, event: Event) {
        await this.send(event instanceof SubmitEvent && event.submitter?.dataset.anyway !== undefined);
      },
    },
  };

  static PARTS = {
    fields: { template: templatePath("apps/dialog/fields"), scrollable: [""] },
    plan: { template: templatePath("apps/dialog/plan") },
  };

  private static current: ActionDialog | undefined;

  /** Made when the dialog opens, so that however often it is submitted it is one request. */
  private readonly request = foundry.utils.randomID();
  private readonly typed = new Map<string, unknown>();
  private unfolded = false;
  private readonly opener = document.activeElement;

  private constructor(
    private readonly base: Intent,
    private world: State,
  ) {
    super({ window: { icon: `fa-solid fa-${actionOf(activeRuleset(), base.do).icon}` } });
  }

  static async open(base: Intent): Promise<void> {
    await ActionDialog.current?.close();
    ActionDialog.current = new ActionDialog(base, stateSeenByMe(await previewState(base)));
    await ActionDialog.current.render({ force: true });
  }

  /** The world has changed under the dialog: its numbers follow. */
  static refresh(parts = ["plan"]): void {
    if (ActionDialog.current?.rendered) renderParts(ActionDialog.current, parts);
  }

  redrawIfStale(): void {
    ActionDialog.refresh();
  }

  get intent(): Intent {
    return forNextSlot(this.world, prefillIntent(this.world, this.base, this.typed));
  }

  override get title(): string {
    return localizeForUser(actionOf(activeRuleset(), this.base.do).title(this.world, this.intent));
  }

  protected override async _prepareContext() {
    const { oddsView } = await import("./odds-view");
    this.world = stateSeenByMe(await previewState(this.intent));
    const { world, intent } = this;
    const fields = dialogFields(world, intent);
    const ready = withHookModifiers(intent);
    const { planned, ...plan } = planView(world, fields, ready);
    const objection = refusalCheckFor(world, intent, (field, value) =>
      prefillIntent(world, this.base, new Map(this.typed).set(enteredKey(field), value)),
    );
    return {
      ...fieldsView(world, fields, intent, objection),
      ...plan,
      odds: planned && oddsView(world, ready, planned),
      unfolded: this.unfolded,
      isGM: game.user.isGM,
    } as object;
  }

  protected override async _onFirstRender(...args: Parameters<InstanceType<typeof Application>["_onFirstRender"]>) {
    await super._onFirstRender(...args);
    this.element.addEventListener("input", ({ target }) => this.read(target as Control));
    this.element.addEventListener("click", ({ target }) => {
      const clicked = target as HTMLElement;
      if (clicked.closest(".more > summary")) this.unfolded = !this.unfolded;
      const everyone = clicked.closest<HTMLElement>("[data-everyone]");
      if (everyone) this.tickAll(everyone);
    });
    this.element.querySelector<HTMLElement>("button[type=submit]:enabled")?.focus();
  }

  /** Somebody who plays by keyboard carries on from the button that opened it. */
  protected override _onClose(...args: Parameters<InstanceType<typeof Application>["_onClose"]>) {
    super._onClose(...args);
    if (this.opener instanceof HTMLElement && document.activeElement === document.body) this.opener.focus();
  }

  private tickAll(button: HTMLElement): void {
    const boxes = [...(button.closest("fieldset")?.querySelectorAll("input") ?? [])];
    const listed = boxes.some(({ checked }) => !checked) !== "inverted" in button.dataset;
    this.typed.set(button.dataset.everyone ?? "", listed ? boxes.map(({ value }) => value) : []);
    ActionDialog.refresh(["fields", "plan"]);
  }

  private valueOfControl(field: DialogField, control: Control): unknown {
    const checked = control instanceof HTMLInputElement && control.checked;
    if (field.type === "toggle") return checked;
    if (field.type === "text") return control.value.trim() || undefined;
    if (field.type === "select") return field.choices[Number(control.value)]?.value;
    if (field.type !== "character") return control.value === "" ? undefined : Number(control.value);
    if (!field.many) return control.value || [];
    const others = [valueIn(this.intent, field) ?? []].flat().filter((id) => id !== control.value);
    return checked !== !!field.inverted ? [...others, control.value] : others;
  }

  private read(control: Control): void {
    const field = dialogFields(this.world, this.intent).find((each) => fieldKey(each) === control.dataset.field);
    if (!field) return;
    this.typed.set(enteredKey(field), this.valueOfControl(field, control));
    const heading = this.element.querySelector(".window-title");
    if (heading) heading.textContent = this.title;
    // A box that is being typed in is left alone.
    ActionDialog.refresh(control.type === "number" || control.type === "text" ? ["plan"] : ["fields", "plan"]);
  }

  private async send(anyway: boolean): Promise<void> {
    const intent = withHookModifiers(this.intent);
    if (!anyway && !planView(this.world, [], intent).allowed) return;
    reportErrors(sendIntent(anyway && game.user.isGM ? { ...intent, force: true } : intent, { id: this.request }));
    await this.close();
  }
}

onHook("targetToken", (user: { isSelf: boolean }) => user.isSelf && ActionDialog.refresh(["fields", "plan"]));
