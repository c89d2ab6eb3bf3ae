import { characterIdOf } from "../models/roster";
import { activeRuleset, readState } from "../models/world";

export class AsaltoCombatant<SubType extends Combatant.SubType = Combatant.SubType> extends Combatant<SubType> {
  /** The rules say who is out of the fight. */
  override get isDefeated(): boolean {
    const who = characterIdOf(this);
    const state = game.ready && who ? readState(who) : undefined;
    const character = who && state?.find(who);
    return super.isDefeated || (!!state && !!character && !activeRuleset().canAct(state, character));
  }
}
