import { activeRuleset } from "../../models/world/settings";
import { readStateIn } from "../../models/world";
import { newIntent } from "../../rules/engine/intent";
import type { Character, State } from "../../rules/state/state";
import { beginAction } from "../begin-action";

/** The player characters, by name. */
export const partyOf = (state: State) =>
  state
    .everyone()
    .filter(({ pc }) => pc)
    .toSorted((a, b) => a.name.localeCompare(b.name, game.i18n.lang));

/** Opens the dialog of one of the GM's actions for a group, with the player characters ticked. */
export function beginForParty(action: "award" | "rest" | "request", event?: Event): void {
  const [ruleset, state] = [activeRuleset(), readStateIn("")];
  const isAlive = (each: Character) => !ruleset.conditions.activeOn(state, each).some(({ defeated }) => defeated);
  const who = partyOf(state).flatMap((each) =>
    (action === "rest" ? ruleset.campaign.canRest(each) : isAlive(each)) ? each.id : [],
  );
  beginAction(newIntent({ do: action, who }), event);
}
