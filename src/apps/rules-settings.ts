import { activeRuleset, activeSettings } from "../models/settings";
import { Application, templatePath } from "../platform/applications";
import { t } from "../platform/language";
import { reporting } from "../platform/notices";
import { sourceView } from "./views";

async function choose(name: string, value: string): Promise<void> {
  const others = game.settings.get("asalto", "edits").filter((edit) => edit.name !== name);
  await game.settings.set("asalto", "edits", [...others, { name, value }]);
}

/** Where the GM chooses between readings of the rules. */
export class RulesSettings extends Application {
  static override DEFAULT_OPTIONS = {
    classes: ["asalto", "asalto-settings"],
    window: { title: "ASALTO.settings.rules.name", icon: "fa-solid fa-scale-balanced" },
    position: { width: 520 },
  };

  static PARTS = { rules: { template: templatePath("apps/rules-settings") } };

  protected override _prepareContext() {
    const { id, figures } = activeRuleset();
    const readings = Object.entries(figures).flatMap(([name, figure]) => {
      if (!("choices" in figure)) return [];
      const choices = figure.choices.map((value) => ({
        value,
        label: t(`${id}.reading.${name}.${value}`),
        selected: value === activeSettings()[name],
      }));
      return [{ name, label: t(`${id}.term.${name}`), choices, ...sourceView(figure) }];
    });
    return Promise.resolve({ readings } as object);
  }

  protected override async _onFirstRender(...args: Parameters<InstanceType<typeof Application>["_onFirstRender"]>) {
    await super._onFirstRender(...args);
    this.element.addEventListener("change", ({ target }) => {
      if (target instanceof HTMLSelectElement) reporting(choose(target.name, target.value));
    });
  }
}
