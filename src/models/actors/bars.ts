import type { BarValue } from "../../rules/engine/ruleset";
import { viewerOf } from "../../rules/knowledge/viewer";
import { rulesetOfType } from "../document-types";
import { actorOf } from "../world/roster";
import { barAttributesOf } from "./token-defaults";
import { activeRuleset, readCharacter, readStateIn } from "../world";

export type Bars = Readonly<Record<string, BarValue>>;

/**
 * An actor's `system.bars`. They are worked out when read, since morale depends on other actors. A user who may not
 * know the character's numbers gets none, whatever the token is set to show.
 */
export function barsOf(actor: Actor.Implementation): Bars {
  if (!game.ready || rulesetOfType(actor.type) !== activeRuleset().id) return {};
  const [ruleset, state, character] = [activeRuleset(), readStateIn(""), readCharacter(actor)];
  const viewer = viewerOf(ruleset, state, { gm: game.user.isGM, owns: (who) => !!actorOf(who)?.isOwner });
  if (!viewer.knows(character.id)) return {};
  const own = Object.entries(ruleset.bars).filter(([id]) => barAttributesOf(actor.type).includes(`bars.${id}`));
  return Object.fromEntries(own.map(([id, bar]) => [id, bar.read(state, character)]));
}
