import { RULESETS } from "../../rules";
import { kindOfType } from "../../rules/state/schema";
import { rulesetOfType } from "../document-types";

/** Foundry's numbers for a token's disposition, and for who sees its bars. */
const [FRIENDLY, NEUTRAL, HOSTILE] = [1, 0, -1] as const;
const [OWNERS, EVERYONE] = [40, 50] as const;

/** The paths below `system` of the bars that an actor of this type has. A vehicle has only the first. */
export const barAttributesOf = (type: string) =>
  Object.keys(RULESETS.find(({ id }) => id === rulesetOfType(type))?.bars ?? {})
    .slice(0, kindOfType(type) === "vehicle" ? 1 : undefined)
    .map((id) => `bars.${id}`);

/** The prototype token of a new actor. The compendia and the practice table's worlds are built with it too. */
export function tokenDefaults(type: string) {
  const isPlayers = kindOfType(type) === "character";
  const [first = null, second = null] = barAttributesOf(type);
  return {
    actorLink: isPlayers,
    disposition: isPlayers ? FRIENDLY : kindOfType(type) === "vehicle" ? NEUTRAL : HOSTILE,
    sight: { enabled: isPlayers },
    displayBars: isPlayers ? EVERYONE : OWNERS,
    bar1: { attribute: first },
    bar2: { attribute: second },
  };
}
