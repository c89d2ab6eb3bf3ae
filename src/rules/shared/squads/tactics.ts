import type { Intent } from "../../engine/intent";
import type { Character, Id, Item, Settings, State } from "../../state/state";
import type { DisplayText, I18nText } from "../../state/text";

/** One way in which a character can attack. */
export interface AttackOption {
  /** What a sheet's list of preferred attacks calls it. */
  id: string;
  /** It lacks its target and range. */
  intent: Intent;
  label: DisplayText;
  /** The weapon's longest range, in metres. A blow has none. */
  range?: number;
  /** What the weapon needs first: unjamming or reloading. */
  readying?: Intent;
  /** It is only for these targets, wherever they stand. */
  among?: readonly Id[];
}

/** How a ruleset's characters fight when nobody chooses for them. Each list is tried in order. */
export interface Tactics<C extends Character = Character, S extends Settings = Settings> {
  /** What goes before any attack, such as the way out of a hold. */
  urgent?(state: State<C, S>, character: C): readonly Intent[];
  attacks(state: State<C, S>, character: C): readonly AttackOption[];
  /** The fire modes and manoeuvres that are used only by those who prefer them. */
  otherAttacks(state: State<C, S>, character: C): readonly AttackOption[];
  /** The order that somebody follows whatever they are told, or why they do nothing. */
  temper?(state: State<C, S>, character: C): "charge" | I18nText | undefined;
  /** An attack as its dialog would start, once it has a target. */
  aimed?(state: State<C, S>, attack: Intent): Intent;
  /** What the order to defend means. `nearest` is the nearest enemy, if there is one. */
  defences(state: State<C, S>, character: C, nearest: Id | undefined): readonly Intent[];
  /** The settings that make a fight run with no GM to decide anything. */
  unattended?: Partial<S>;
}

/** The id of an attack with a weapon. A standard one goes by its key, so that the list holds for a copy of the sheet. */
export const idOfAttack = ({ key, id }: Item, mode?: string) => [key || id, mode].filter(Boolean).join(" ");

export const allAttacksOf = (tactics: Tactics, state: State, character: Character) => [
  ...tactics.attacks(state, character),
  ...tactics.otherAttacks(state, character),
];

/** The attacks that a character tries: those that they prefer, in order, and then the usual ones. */
export function attacksOf(tactics: Tactics, state: State, character: Character): readonly AttackOption[] {
  const usual = tactics.attacks(state, character);
  if (!character.prefers) return usual;
  const all = [...usual, ...tactics.otherAttacks(state, character)];
  return [...new Set([...character.prefers.flatMap((id) => all.filter((each) => each.id === id)), ...usual])];
}
