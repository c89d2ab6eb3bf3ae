import { mirrorOfCombatant } from "../models/combat/mirror";
import { activeRuleset, readState } from "../models/world";
import { characterIdOf, nameOfActor } from "../models/world/roster";
import { t } from "../platform/language";
import { warn } from "../platform/notifications";
import { kindOfType } from "../rules/state/schema";

export class AsaltoCombatant<SubType extends Combatant.SubType = Combatant.SubType> extends Combatant<SubType> {
  /** The rules say who is out of the fight. */
  override get isDefeated(): boolean {
    const who = characterIdOf(this);
    const state = game.ready && who ? readState(who) : undefined;
    const character = who && state?.find(who);
    return state && character ? !activeRuleset().canAct(state, character) : super.isDefeated;
  }

  protected override async _preCreate(...args: Parameters<Combatant["_preCreate"]>) {
    if ((await super._preCreate(...args)) === false) return false;
    if (!this.actor) {
      warn(t("combat.noCharacter"));
      return false;
    }
    if (kindOfType(this.actor.type) === "vehicle") {
      warn(t("combat.noVehicles", { name: this.actor.name }));
      return false;
    }
    if (this.initiative !== null) {
      warn(t("combat.initiativeRefused"));
      this.updateSource({ initiative: null });
    }
    return undefined;
  }

  /** Marking a combatant as defeated goes through the rules. An initiative or a name of its own is refused. */
  protected override async _preUpdate(...args: Parameters<Combatant["_preUpdate"]>) {
    if ((await super._preUpdate(...args)) === false) return false;
    const [[changes], { actor }] = [args, this];
    const refusal = this.refusalOf(changes);
    if (refusal) {
      warn(t(`combat.${refusal}`, { name: this.name ?? "" }));
      return false;
    }
    const { defeated } = changes;
    if (typeof defeated === "boolean" && defeated !== mirrorOfCombatant(this).defeated) {
      // The referee writes the field, once the rules have agreed.
      delete changes.defeated;
      await actor?.toggleStatusEffect(CONFIG.specialStatusEffects.DEFEATED, { active: defeated });
    }
    return undefined;
  }

  private refusalOf({ initiative, name, defeated }: Combatant.UpdateData) {
    const mirror = mirrorOfCombatant(this);
    if (initiative !== undefined && initiative !== mirror.initiative) return "initiativeRefused";
    if (name && name !== this.name && this.actor && name !== nameOfActor(this.actor)) return "nameRefused";
    return defeated === false && !this.defeated && this.isDefeated && !mirror.defeated ? "stillOut" : undefined;
  }
}
