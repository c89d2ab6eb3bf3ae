import { forgetCharacter, itemSource, marksOfCopy } from "../models/characters";
import { kindOfType, rulesetOfType } from "../models/document-types";
import { actorRollData } from "../models/roll-data";
import { actorOf } from "../models/roster";
import { activeRuleset } from "../models/settings";
import { sourceOf } from "../platform/documents";
import { t } from "../platform/language";
import { warn } from "../platform/notifications";
import { forcedForGM, sendIntent } from "../referee/client/send";
import { derivedId } from "../rules/core/ids";
import { newIntent } from "../rules/core/intent";
import type { Id, Mark } from "../rules/core/state";
import { defaultImage, ownTypes } from "./types";

/** A copy or an import has no holds, no part in a fight, and no superior who is not in this world. */
function asCopy(actor: { system: object }, withOthers: boolean) {
  const { self, marks, superior } = sourceOf<{ self: Id; marks: Mark[]; superior?: Id }>(actor.system);
  return {
    ...(self && { self: "", applied: [], marks: marksOfCopy(marks) }),
    ...(superior && !withOthers && !actorOf(superior) && { superior: "" }),
  };
}

export class AsaltoActor<SubType extends Actor.SubType = Actor.SubType> extends Actor<SubType> {
  static override createDialog(...[data, createOptions, options]: Parameters<typeof Actor.createDialog>) {
    return super.createDialog(
      data,
      createOptions,
      Object.assign({ types: ownTypes(CONFIG.Actor.dataModels) }, options),
    );
  }

  override prepareDerivedData(): void {
    super.prepareDerivedData();
    forgetCharacter(this);
  }

  override getRollData() {
    return actorRollData(this) ?? super.getRollData();
  }

  protected override async _preCreate(...args: Parameters<Actor["_preCreate"]>) {
    if ((await super._preCreate(...args)) === false) return false;
    const ruleset = activeRuleset();
    if (!this.pack && rulesetOfType(this.type) !== ruleset.id) {
      warn(t("notification.otherRuleset", { ruleset: t(`rulesets.${ruleset.id}`) }));
      return false;
    }
    const [data, options] = args;
    // A copy or an import brings its own skills and token.
    const skills = ruleset.skills.map((skill) => ({
      ...itemSource({ ...skill, id: derivedId("skill", skill.key) }),
      img: defaultImage("items", skill.type),
    }));
    this.updateSource({
      ...(rulesetOfType(this.type) === ruleset.id && { system: asCopy(this, !!options.keepId) }),
      ...(!data.items && { items: skills }),
      ...(!data.img && { img: defaultImage("actors", this.type) }),
      ...(!data.prototypeToken && { prototypeToken: { actorLink: kindOfType(this.type) === "character" } }),
    });
    return undefined;
  }

  /** Icons only mirror the rules, so toggling one asks the referee for the condition behind it. */
  override async toggleStatusEffect(...[status, options]: Parameters<Actor["toggleStatusEffect"]>) {
    const { statusKinds } = activeRuleset();
    if (!statusKinds.some(({ id }) => id === status)) return super.toggleStatusEffect(status, options);
    const active = options?.active ?? !this.statuses.has(status);
    await sendIntent(forcedForGM(newIntent({ do: "status", by: this.uuid, status, active })));
    return this.statuses.has(status);
  }
}
