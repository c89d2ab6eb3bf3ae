import { occupantsOf, seatOf } from "../shared/vehicles/vehicles";
import { type Character, type Id, isVehicle, type State } from "../state/state";

/** Whom a character can meet. Every list, target, witness and proposal comes from here. */

/** The place of the party, and of whoever is on the scene or in the combat that the table is playing. */
export const HERE = "here";

export const isInParty = ({ pc, companion }: Character) => pc || !!companion;

export const dispositionOf = (character: Character) =>
  isInParty(character) ? "friendly" : (character.disposition ?? "hostile");

/** A vehicle and those who are seen to be in it share their places. */
function placesOf(state: State, character: Character): readonly string[] {
  const vehicle = isVehicle(character) ? character : seatOf(state, character)?.vehicle;
  const aboard = vehicle ? occupantsOf(state, vehicle.id).flatMap(({ who }) => state.find(who) ?? []) : [];
  return [character, vehicle, ...aboard.filter(({ hidden }) => !hidden)].flatMap((each) => each?.places ?? []);
}

/** The party, those in their combat, and those on their scene. In a replay file it is the whole cast. */
export function canMeet(state: State, character: Character, other: Character): boolean {
  if (!other.places || isInParty(other) || other.id === character.id) return true;
  const shares = (a: readonly string[] = [], b: readonly string[] = []) => a.some((place) => b.includes(place));
  return shares(character.places, other.places) || shares(placesOf(state, character), placesOf(state, other));
}

/** Those whom a character can meet, with the character. */
export function whoIsThere<C extends Character>(state: State<C>, who: Id): C[] {
  const character = state.find(who);
  return state.everyone().filter((other) => character && canMeet(state, character, other));
}

/** Whether the players may know of somebody. Whoever is not there is as secret as the hidden. */
export function isKnown(state: State, other: Character): boolean {
  if (other.hidden) return false;
  if (!other.places || other.places.includes(HERE) || placesOf(state, other).includes(HERE)) return true;
  return other.places.length > 0 && state.everyone().some((each) => isInParty(each) && canMeet(state, each, other));
}

/** `isKnown`, for one card. The GM's request may have `broughtIn` somebody who is not there, by naming them. */
export const isShown = (state: State, other: Character, broughtIn: readonly Id[]) =>
  broughtIn.includes(other.id) ? !other.hidden : isKnown(state, other);
