import { activeRuleset, readState } from "../models/world";
import { hasRuleset } from "../models/settings";
import { whoIs } from "../models/roster";

export class AsaltoCombatant<SubType extends Combatant.SubType = Combatant.SubType> extends Combatant<SubType> {
  /** The rules say who is out of the fight. */
  override get isDefeated(): boolean {
    const who = whoIs(this);
    const state = hasRuleset() && who ? readState(who) : undefined;
    const character = who && state?.find(who);
    return super.isDefeated || (!!state && !!character && !activeRuleset().isFit(state, character));
  }
}
