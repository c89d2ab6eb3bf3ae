import { activeRuleset, activeSettings, type SettingEdit } from "../../models/world/settings";
import { t } from "../../platform/language";
import { askToConfirm, showErrors } from "../../platform/notifications";
import { catchRefusal } from "../../rules/engine/refusal";
import { readSetting, requireAscending, settingText } from "../../rules/state/setting-input";
import { isEditable, type EditableSetting } from "../../rules/state/settings";
import { i18n } from "../../rules/state/text";
import { AsaltoWindow, clickActions, patchedPart, type ChangeFormArgs, type RenderArgs } from "../application";
import { localizeForUser, sourceView } from "../views";

type Control = HTMLInputElement | HTMLSelectElement;

const editableSettings = () =>
  Object.entries(activeRuleset().settingDefinitions).filter((entry): entry is [string, EditableSetting] =>
    isEditable(entry[1]),
  );

const valueText = (setting: EditableSetting, value: number | string | undefined) =>
  "unit" in setting ? localizeForUser(settingText(setting, Number(value))) : String(value);

function settingView([name, setting]: [string, EditableSetting]) {
  const { id } = activeRuleset();
  const label = t(`${id}.term.${name}`);
  const choiceLabel = (value: string) => t(`${id}.reading.${name}.${value}`);
  const defaultText = "choices" in setting ? choiceLabel(setting.value) : valueText(setting, setting.value) || label;
  return {
    name,
    label,
    choices: "choices" in setting && setting.choices.map((value) => ({ value, label: choiceLabel(value) })),
    placeholder: "caption" in setting && label,
    reset: activeSettings()[name] !== setting.value && t("settings.rules.reset", { value: defaultText }),
    ...sourceView(setting),
  };
}

/** The edits with one setting changed, or reset when nothing is given. Refuses what makes no sense. */
function editsWith(name: string, setting: EditableSetting, typed?: string): SettingEdit[] {
  const ruleset = activeRuleset();
  const value = typed === undefined ? setting.value : readSetting(setting, i18n(`${ruleset.id}.term.${name}`), typed);
  const others = game.settings.get("asalto", "edits").filter((edit) => edit.name !== name);
  requireAscending(ruleset, { ...activeSettings(), [name]: value });
  return value === setting.value ? others : [...others, { name, value }];
}

/** Every setting of the ruleset, for the GM to edit and reset. */
export class RulesSettingsWindow extends AsaltoWindow {
  static override DEFAULT_OPTIONS = {
    tag: "form",
    classes: ["asalto-settings"],
    window: { title: "ASALTO.settings.rules.name", icon: "fa-solid fa-scale-balanced", resizable: true },
    position: { width: 660, height: 680 },
    actions: clickActions<RulesSettingsWindow>({
      resetSetting(_event, target) {
        this.save(target.dataset.setting ?? "");
      },
      resetAll() {
        return this.resetAll();
      },
    }),
  };

  static PARTS = { rules: patchedPart("apps/rules-settings") };

  private refusal?: { name: string; reason: string };
  /** The box whose edit is still to be saved, which a render leaves alone. */
  private unsavedInput: EventTarget | null = null;
  private saving: Promise<unknown> = Promise.resolve();

  protected override _prepareContext() {
    const groups = new Map<string, object[]>();
    for (const view of editableSettings().map(settingView)) {
      const refusal = this.refusal?.name === view.name && this.refusal.reason;
      groups.set(view.rule, [...(groups.get(view.rule) ?? []), { ...view, refusal }]);
    }
    const edited = game.settings.get("asalto", "edits").length > 0;
    return Promise.resolve({
      groups: [...groups].map(([title, settings]) => ({ title, settings })),
      edited,
    } as object);
  }

  protected override async _onFirstRender(...args: RenderArgs) {
    await super._onFirstRender(...args);
    this.element.addEventListener("input", ({ target }) => (this.unsavedInput = target));
  }

  protected override async _onRender(...args: RenderArgs) {
    await super._onRender(...args);
    for (const [name, setting] of editableSettings()) {
      const control = this.element.querySelector<Control>(`[name="${name}"]`);
      if (control && control !== this.unsavedInput) control.value = valueText(setting, activeSettings()[name]);
    }
  }

  protected override _onChangeForm(...[, { target }]: ChangeFormArgs) {
    this.unsavedInput = null;
    this.save((target as Control).name, (target as Control).value);
  }

  /** One at a time, so that each edit is checked against the one before it. */
  private save(name: string, typed?: string): void {
    const work = async () => {
      const setting = new Map(editableSettings()).get(name);
      const edits = catchRefusal(() => (setting ? editsWith(name, setting, typed) : []));
      this.refusal = "refusal" in edits ? { name, reason: localizeForUser(edits.refusal.reason) } : undefined;
      if (setting && !("refusal" in edits)) await game.settings.set("asalto", "edits", edits);
      await this.render();
    };
    this.saving = this.saving.then(work, work);
    showErrors(this.saving);
  }

  private async resetAll(): Promise<void> {
    if (!(await askToConfirm(t("settings.rules.resetAll"), [t("settings.rules.resetSure")]))) return;
    await game.settings.set("asalto", "edits", []);
    this.refusal = undefined;
    await this.render();
  }
}
