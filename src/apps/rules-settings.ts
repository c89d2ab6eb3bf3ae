import { activeRuleset, activeSettings, type Edit } from "../models/settings";
import { Application, templatePath } from "../platform/applications";
import { t } from "../platform/language";
import { confirmed, reporting } from "../platform/notices";
import { amountWord, readFigure, requireOrder } from "../rules/core/edits";
import { isEditable, type Editable } from "../rules/core/figures";
import { attempt } from "../rules/core/refusal";
import { say } from "../rules/core/words";
import { morph } from "./morph";
import { sourceView, voice } from "./views";
import css from "../../styles/apps/_settings.scss?inline";
import { addStyles } from "./styles";

addStyles(css);

type Base = InstanceType<typeof Application>;
type Control = HTMLInputElement | HTMLSelectElement;

const editable = () =>
  Object.entries(activeRuleset().figures).filter((entry): entry is [string, Editable] => isEditable(entry[1]));

const shown = (figure: Editable, value: number | string | undefined) =>
  "unit" in figure ? voice(amountWord(figure, Number(value))) : String(value);

function figureView([name, figure]: [string, Editable]) {
  const { id } = activeRuleset();
  const label = t(`${id}.term.${name}`);
  const wording = (value: string) => t(`${id}.reading.${name}.${value}`);
  const standard = "choices" in figure ? wording(figure.value) : shown(figure, figure.value) || label;
  return {
    name,
    label,
    choices: "choices" in figure && figure.choices.map((value) => ({ value, label: wording(value) })),
    placeholder: "caption" in figure && label,
    reset: activeSettings()[name] !== figure.value && t("settings.rules.reset", { value: standard }),
    ...sourceView(figure),
  };
}

/** The edits with one figure changed, or reset when nothing is given. Refuses what makes no sense. */
function editedTo(name: string, figure: Editable, typed?: string): Edit[] {
  const ruleset = activeRuleset();
  const value = typed === undefined ? figure.value : readFigure(figure, say(`${ruleset.id}.term.${name}`), typed);
  const others = game.settings.get("asalto", "edits").filter((edit) => edit.name !== name);
  requireOrder(ruleset, { ...activeSettings(), [name]: value });
  return value === figure.value ? others : [...others, { name, value }];
}

/** Every reading, table and number of the ruleset, for the GM to edit and reset. */
export class RulesSettings extends Application {
  static override DEFAULT_OPTIONS = {
    classes: ["asalto", "asalto-settings"],
    window: { title: "ASALTO.settings.rules.name", icon: "fa-solid fa-scale-balanced", resizable: true },
    position: { width: 660, height: 680 },
  };

  static PARTS = { rules: { template: templatePath("apps/rules-settings") } };

  private refusal?: { name: string; reason: string };
  /** The box whose edit is still to be saved, which a redraw leaves alone. */
  private typedIn: EventTarget | null = null;
  private saving: Promise<unknown> = Promise.resolve();

  protected override _prepareContext() {
    const groups = new Map<string, object[]>();
    for (const view of editable().map(figureView)) {
      const refusal = this.refusal?.name === view.name && this.refusal.reason;
      groups.set(view.rule, [...(groups.get(view.rule) ?? []), { ...view, refusal }]);
    }
    const edited = game.settings.get("asalto", "edits").length > 0;
    return Promise.resolve({ groups: [...groups].map(([title, figures]) => ({ title, figures })), edited } as object);
  }

  protected override _replaceHTML(...args: Parameters<Base["_replaceHTML"]>) {
    const root = args[1].querySelector(".figures");
    if (root) morph(root, (args[0] as { rules: HTMLElement }).rules);
    else super._replaceHTML(...args);
    for (const [name, figure] of editable()) {
      const control = args[1].querySelector<Control>(`[name="${name}"]`);
      if (control && control !== this.typedIn) control.value = shown(figure, activeSettings()[name]);
    }
  }

  protected override async _onFirstRender(...args: Parameters<Base["_onFirstRender"]>) {
    await super._onFirstRender(...args);
    this.element.addEventListener("input", ({ target }) => (this.typedIn = target));
    this.element.addEventListener("change", ({ target }) => {
      this.typedIn = null;
      this.save((target as Control).name, (target as Control).value);
    });
    this.element.addEventListener("click", ({ target }) => {
      const name = (target as HTMLElement).closest<HTMLElement>("[data-reset]")?.dataset.reset;
      if (name) this.save(name);
      else if (name === "") reporting(this.resetAll());
    });
  }

  /** One at a time, so that each edit is checked against the one before it. */
  private save(name: string, typed?: string): void {
    const work = async () => {
      const figure = new Map(editable()).get(name);
      const edits = attempt(() => (figure ? editedTo(name, figure, typed) : []));
      this.refusal = "refusal" in edits ? { name, reason: voice(edits.refusal.reason) } : undefined;
      if (figure && !("refusal" in edits)) await game.settings.set("asalto", "edits", edits);
      await this.render();
    };
    this.saving = this.saving.then(work, work);
    reporting(this.saving);
  }

  private async resetAll(): Promise<void> {
    if (!(await confirmed(t("settings.rules.resetAll"), [t("settings.rules.resetSure")]))) return;
    await game.settings.set("asalto", "edits", []);
    this.refusal = undefined;
    await this.render();
  }
}
