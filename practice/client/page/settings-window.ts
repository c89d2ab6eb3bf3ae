import type { Data } from "../../common/objects";
import { ApplicationV2 } from "../applications/application";
import { i18n, t } from "../game/i18n";
import { menus, readSetting, registeredSettings, writeSetting, type Setting } from "../game/settings";
import { currentUser } from "../game/state";
import { askToConfirm } from "./confirm";
import { button, el, field, select } from "./dom";

export function settingControl(name: string, { type, choices }: Setting): HTMLInputElement | HTMLSelectElement {
  const value = readSetting(name);
  if (choices) {
    const labels = Object.fromEntries(Object.entries(choices).map(([key, label]) => [key, i18n.localize(label)]));
    return select({ name, "data-dtype": type === Number && "Number" }, labels, value);
  }
  if (type === Boolean) return el("input", { name, type: "checkbox", checked: value === true });
  const isNumber = type === Number;
  return el("input", {
    name,
    type: isNumber ? "number" : "text",
    step: "any",
    required: isNumber,
    value: String(value),
  });
}

async function save(_event: Event, _form: HTMLFormElement, { object }: { object: Data }): Promise<void> {
  const changed = Object.keys(object).filter((key) => object[key] !== readSetting(key));
  for (const key of changed) await writeSetting(key, object[key]);
  if (!changed.some((key) => registeredSettings.get(key)?.requiresReload)) return;
  void askToConfirm("reload").then((yes) => yes && location.reload());
}

export class SettingsWindow extends ApplicationV2 {
  static override DEFAULT_OPTIONS: Data = {
    id: "settings-config",
    tag: "form",
    window: { title: "PRACTICE.settings.title", icon: "fa-solid fa-gear", contentClasses: ["standard-form"] },
    position: { width: 520 },
    form: { handler: save, closeOnSubmit: true },
  };

  override _renderHTML(): Promise<HTMLElement[]> {
    const { isGM } = currentUser();
    const row = ({ name = "", hint = "" }: Pick<Setting, "name" | "hint">, control: HTMLElement) =>
      field(i18n.localize(name), control, i18n.localize(hint));
    const rows = [
      ...[...menus.values()]
        .filter((menu) => isGM || !menu.restricted)
        .map((menu) =>
          row(
            menu,
            button({}, () => new menu.type().render({ force: true }), i18n.localize(menu.label)),
          ),
        ),
      ...[...registeredSettings]
        .filter(([, setting]) => setting.config && (isGM || setting.scope !== "world"))
        .map(([key, setting]) => row(setting, settingControl(key, setting))),
    ];
    const footer = el("div", { class: "form-footer" }, el("button", { type: "submit" }, t("settings.save")));
    return Promise.resolve(rows.length ? [...rows, footer] : [el("p", {}, t("settings.none"))]);
  }

  override _replaceHTML(rows: HTMLElement[], content: HTMLElement): void {
    content.replaceChildren(...rows);
  }
}
