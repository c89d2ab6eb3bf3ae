import { isVehicle } from "../../shared/vehicles/vehicles";
import { carriedTerms } from "../../dice/modifiers/collect";
import { markOf } from "../../state/state";
import { sumOf, type Terms } from "../../dice/sum";
import { entryOf } from "../../shared/turns/turn-order";
import type { D6Character } from "../character";
import type { D6State } from "../define";
import { isRestrained } from "../grappling/holds";
import { term } from "../settings";
import { canAct } from "../wounds/wounds";

/** Defence: the helpless are those who can't act, are pinned or locked, or have been marked so by the GM. */
export const isHelpless = (state: D6State, character: D6Character) =>
  !canAct(state, character) || !!markOf(character, "helpless") || isRestrained(state, character);

export const isSurprised = (state: D6State, character: D6Character) =>
  !!entryOf(state, character.id)?.extra?.surprised || !!markOf(character, "unaware");

/** Defence: fixed for the helpless and the surprised, and otherwise passive with the last action's part and the items'. */
export function defenceOf(state: D6State, character: D6Character): Terms {
  const { settings } = state;
  if (isVehicle(character)) return [term(settings, "vehicleDefence")];
  if (isHelpless(state, character)) return [term(settings, "helpless")];
  if (isSurprised(state, character)) return [term(settings, "surprised")];
  const mark = markOf(character, "stance");
  const gain = mark && (mark.stance === "totalDefence" ? mark.total : Math.max(0, mark.total - character.passive));
  const terms = [
    term(settings, "passive", character.passive),
    mark && term(settings, mark.stance, gain),
    ...carriedTerms(character, { names: ["defence"] }),
  ];
  if (!markOf(character, "allOut")) return terms;
  return sumOf("number", [...terms, term(settings, "allOutDefence")], term(settings, "leastAllOutDefence")).terms;
}
