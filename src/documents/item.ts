import { rulesetLoaded } from "../models/settings";
import { updateSource } from "../platform/documents";
import { t } from "../platform/language";
import { warn } from "../platform/notices";
import { defaultImage, isOwnType, ownTypes } from "./types";

export class AsaltoItem<SubType extends Item.SubType = Item.SubType> extends Item<SubType> {
  static override createDialog(...[data, createOptions, options]: Parameters<typeof Item.createDialog>) {
    return super.createDialog(data, createOptions, Object.assign({ types: ownTypes(CONFIG.Item.dataModels) }, options));
  }

  protected override async _preCreate(...args: Parameters<Item["_preCreate"]>) {
    if ((await super._preCreate(...args)) === false) return false;
    const { id } = await rulesetLoaded();
    if (!this.pack && !isOwnType(this.type)) {
      warn(t("notice.otherRuleset", { ruleset: t(`rulesets.${id}`) }));
      return false;
    }
    if (!args[0].img) updateSource(this, { img: defaultImage("items", this.type) });
    return undefined;
  }

  /** A standard item that is given a name of its own stops being translated. */
  protected override async _preUpdate(...args: Parameters<Item["_preUpdate"]>) {
    const [changed] = args;
    if (changed.name && changed.name !== this.name)
      Object.assign(changed, { system: { renamed: true, ...changed.system } });
    return super._preUpdate(...args);
  }
}
