import { sourceOf } from "../../platform/documents";
import { CONDITION } from "../../rules/shared/own-conditions/item";
import { type Character, type Id, indexMarks, type Round, type State } from "../../rules/state/state";
import { characterRevision, readCharacter, readItem } from "../actors/characters";
import { roundOfCombat } from "../combat";
import { rulesetOfType } from "../document-types";
import { groundOfScene } from "./ground";
import { actorOf, actorsInPlay, characterFor, charactersInOtherCombats, combatFor, membersOfCombat } from "./roster";
import { activeRuleset, activeSettings } from "./settings";

export { activeRuleset, readCharacter };

const isOfActiveRuleset = (actor: Actor.Implementation) => rulesetOfType(actor.type) === activeRuleset().id;

function find(id: Id): Character | undefined {
  const actor = actorOf(id);
  return actor && isOfActiveRuleset(actor) ? readCharacter(actor) : undefined;
}

let cache: (Pick<State, "everyone" | "marksOn"> & { revision: number }) | undefined;

function currentCache() {
  if (cache?.revision !== characterRevision()) {
    let characters: Character[] | undefined;
    const everyone = () => (characters ??= actorsInPlay().filter(isOfActiveRuleset).map(readCharacter));
    cache = { revision: characterRevision(), everyone, marksOn: indexMarks(everyone) };
  }
  return cache;
}

/** Somebody who is put on the map in the middle of a round keeps their slots. */
function withTokenIds(round: Round | null): Round | null {
  if (!round?.entries.some(({ who }) => characterFor(who) !== who)) return round;
  const placed = <T extends { who: Id }>(each: T) => ({ ...each, who: characterFor(each.who) });
  return { ...round, entries: round.entries.map(placed), spent: round.spent.map(placed) };
}

const ownConditions = () =>
  game.items.filter(({ type }) => type === CONDITION.name).map((item) => readItem(sourceOf(item)));

/** The world as the rules read it, in a given combat. */
export function readStateIn(combatId: string): State {
  const combat = game.combats.get(combatId);
  return {
    settings: activeSettings(),
    time: game.time.worldTime,
    combat: combat
      ? {
          id: combat.id,
          members: membersOfCombat(combat.id),
          round: withTokenIds(roundOfCombat(combat)),
          ...(combat.system.light && { light: combat.system.light }),
        }
      : null,
    elsewhere: charactersInOtherCombats(combatId),
    ground: groundOfScene,
    ownConditions,
    find,
    everyone: () => currentCache().everyone(),
    marksOn: (id) => currentCache().marksOn(id),
  };
}

/** The world as the rules read it, in the combat that a character is in. */
export const readState = (who?: Id): State => readStateIn(combatFor(who)?.id ?? "");
