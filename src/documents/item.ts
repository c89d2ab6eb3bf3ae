import { imageOfItem } from "../models/images";
import { sortOfNew } from "../models/items/sorting";
import { itemRollData } from "../models/roll-data";
import { activeRuleset } from "../models/world/settings";
import { toRulesItem } from "../platform/applications";
import { t } from "../platform/language";
import { warn } from "../platform/notifications";
import { isReferee } from "../referee/gm/write-lock";
import { CONDITION } from "../rules/shared/own-conditions/item";
import { isWeapon } from "../rules/state/items";
import { itemInOneLanguage } from "./imported-names";
import { isOwnType, ownTypes } from "./types";
import { skillAfterMeleeToggle, skillOfCopy } from "./weapon-skill";

async function loadActor(uuid: string) {
  const found = await (fromUuid as (uuid: string) => Promise<unknown>)(uuid);
  return found instanceof Actor ? (found as Actor.Implementation) : undefined;
}

/** A copy keeps nothing that points at where it came from. `copiedFrom` is the uuid of its old owner, if known. */
async function detach(copy: Item.Implementation, options: object) {
  const item = toRulesItem(copy);
  const from = "copiedFrom" in options ? await loadActor(String(options.copiedFrom)) : undefined;
  const skill = isWeapon(item) && { skill: skillOfCopy(item, copy.parent, from) };
  const { name } = copy.pack ? copy : itemInOneLanguage(copy);
  const sort = copy.parent && { sort: sortOfNew(copy.parent, copy.type) };
  copy.updateSource({ name, ...sort, system: { applied: [], ...skill } });
}

export class AsaltoItem<SubType extends Item.SubType = Item.SubType> extends Item<SubType> {
  static override createDialog(...[data, createOptions, options]: Parameters<typeof Item.createDialog>) {
    return super.createDialog(data, createOptions, Object.assign({ types: ownTypes(CONFIG.Item.dataModels) }, options));
  }

  override getRollData() {
    return itemRollData(this) ?? super.getRollData();
  }

  protected override async _preCreate(...args: Parameters<Item["_preCreate"]>) {
    if ((await super._preCreate(...args)) === false) return false;
    const { id } = activeRuleset();
    if (!this.pack && !isOwnType(this.type)) {
      warn(t("notification.otherRuleset", { ruleset: t(`rulesets.${id}`) }));
      return false;
    }
    if (this.parent && this.type === CONDITION.name) {
      warn(t("conditions.refused.notCarried"));
      return false;
    }
    if (!args[0].img) this.updateSource({ img: imageOfItem(toRulesItem(this)) });
    // The referee creates an item exactly as the rules have it.
    if (!(args[1].keepId && isReferee())) await detach(this, args[1]);
    return undefined;
  }

  protected override async _preUpdate(...args: Parameters<Item["_preUpdate"]>) {
    const [changed] = args;
    // A standard item that is given a name of its own stops being translated.
    if (changed.name && changed.name !== this.name)
      Object.assign(changed, { system: { renamed: true, ...changed.system } });
    const item = toRulesItem(this);
    const system: object = changed.system ?? {};
    if (isWeapon(item) && "melee" in system && system.melee !== item.melee && !("skill" in system))
      Object.assign(system, { skill: skillAfterMeleeToggle(item) });
    return super._preUpdate(...args);
  }
}
