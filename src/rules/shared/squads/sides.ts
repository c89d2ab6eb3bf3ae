import type { Intent } from "../../engine/intent";
import type { Ruleset } from "../../engine/ruleset";
import type { Character, Id, State } from "../../state/state";
import { i18n, type DisplayText } from "../../state/text";

/** How a character's token stands towards the player characters. */
export type Disposition = "friendly" | "neutral" | "hostile";

/** What a squad must know that the rules' state doesn't hold. */
export interface Surroundings {
  /** Undefined if either is not on the map. */
  metresBetween(a: Id, b: Id): number | undefined;
  /** How far a blow reaches, in metres. */
  meleeReach: number;
  dispositionOf(who: Id): Disposition;
  /** Whether a player takes this character's turns. */
  isPlayed(who: Id): boolean;
  /** Adds modules' modifiers to an intent. */
  prepare(intent: Intent): Intent;
}

/** With no map everybody is in reach, and the NPCs are the players' enemies. */
export const withoutMap = (state: State): Surroundings => ({
  metresBetween: () => undefined,
  meleeReach: 0,
  dispositionOf: () => "hostile",
  isPlayed: (who) => !!state.find(who)?.pc,
  prepare: (intent) => intent,
});

/** A character's superior, in a game that has them. */
export function superiorOf(state: State, who: Id): Id | undefined {
  const character = state.find(who);
  return character && "superior" in character ? state.find(String(character.superior))?.id : undefined;
}

/** Those who fight together. `name` is blank for the two sides that the players and their enemies make by default. */
export interface Side {
  id: string;
  name: string;
  members: Character[];
}

/**
 * The sides of the combat. Somebody with no side of their own is with the player characters if they are one or are
 * friendly, with the other hostile NPCs if hostile, and on no side if neutral.
 */
export function sidesOf({ sideOf }: Ruleset, state: State, around: Surroundings): Side[] {
  const members = (state.combat?.members ?? []).flatMap((who) => state.find(who) ?? []);
  const [party = ""] = members.flatMap((each) => (each.pc && sideOf?.(each)) || []);
  const sides = new Map<string, Side>();
  for (const member of members) {
    const disposition = member.pc ? "friendly" : around.dispositionOf(member.id);
    const name = sideOf?.(member) || (disposition === "friendly" ? party : "");
    if (!name && disposition === "neutral") continue;
    const id = name ? `side:${name}` : disposition;
    const side = sides.get(id) ?? { id, name, members: [] };
    sides.set(id, side).get(id)?.members.push(member);
  }
  return [...sides.values()];
}

export const nameOfSide = ({ id, name }: Omit<Side, "members">): DisplayText =>
  name ? { text: name } : i18n(`squad.side.${id}`);

/** Everybody who is on a side other than this character's. A neutral has no enemies. */
export function enemiesOf(sides: readonly Side[], who: Id): Id[] {
  const own = sides.find(({ members }) => members.some(({ id }) => id === who));
  return own ? sides.flatMap((side) => (side === own ? [] : side.members.map(({ id }) => id))) : [];
}
