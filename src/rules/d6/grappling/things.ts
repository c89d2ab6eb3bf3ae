import type { DialogField } from "../../engine/action";
import { impossible } from "../../engine/refusal";
import { whoIsThere } from "../../knowledge/who-is-there";
import { receive } from "../../shared/campaign/transfer";
import { findItem, nameOfItem, nameOfReference } from "../../state/items";
import { skillForNewOwner } from "../../state/skills";
import { type Id, marksOf } from "../../state/state";
import { i18n } from "../../state/text";
import type { D6Character, Weapon } from "../character";
import type { HoldableItem } from "../character/equipment";
import type { D6Play, D6State } from "../define";

const thingsOf = (character?: D6Character): HoldableItem[] =>
  character?.items.filter((item) => item.type === "d6Weapon" || item.type === "gear") ?? [];

/** A weapon is in the hand when it is ready. Gear always counts, since only the players know where it is. */
export const isInHand = (thing: HoldableItem) => thing.type === "gear" || thing.ready;

/** What a character has in hand, weapons first. */
export const thingsInHand = (state: D6State, who?: Id) =>
  thingsOf(who === undefined ? undefined : state.find(who))
    .filter(isInHand)
    .toSorted((a, b) => Number(a.type === "gear") - Number(b.type === "gear"));

export const requireThing = (play: D6Play, who: Id, reference: string): HoldableItem =>
  findItem(thingsOf(play.get(who)), reference) ??
  impossible("d6.grappling.refused.noThing", { who: { who }, thing: nameOfReference(reference) });

export const thingChoices = (things: readonly HoldableItem[]) =>
  things.map((thing) => ({ value: thing.id, label: nameOfItem(thing) }));

/** The dialog's choice of a thing, for the intent's `object`. */
export const objectField = (choices: (DialogField & { type: "select" })["choices"], label = "object"): DialogField => ({
  type: "select",
  name: "object",
  label: i18n(`d6.grappling.field.${label}`),
  choices,
});

/** A weapon in the hands of a new owner. */
export const inNewHands = (weapon: Weapon, from: D6Character | undefined, to: D6Character): Weapon => ({
  ...weapon,
  ready: true,
  skill: skillForNewOwner(weapon, from, to, weapon.melee ? "melee" : "firearms"),
});

/** Gives a character a thing that was another's. */
export function giveThing(play: D6Play, who: Id, thing: HoldableItem, from: Id): void {
  receive(play, who, thing.type === "gear" ? thing : inNewHands(thing, play.find(from), play.get(who)), from);
}

/** What a character has dropped, and nobody has picked up. */
export const droppedBy = (owner: D6Character) => marksOf(owner, "dropped").map((mark) => ({ owner: owner.id, mark }));

/** What lies within a character's reach: in a combat, what its members have dropped. A card that is played again found it `anywhere`. */
export function thingsOnGround(state: D6State, who: Id, anywhere = false) {
  const members = state.combat?.round ? state.combat.members : [];
  const around = members.includes(who)
    ? members.flatMap((id) => state.find(id) ?? [])
    : anywhere
      ? state.everyone()
      : whoIsThere(state, who);
  return around.filter(({ marks }) => marks.length).flatMap(droppedBy);
}

/** Moves a dropped thing from the ground to a character's items. */
export function pickUpThing(play: D6Play, who: Id, { owner, mark }: ReturnType<typeof droppedBy>[number]): void {
  play.unmark(owner, mark.id);
  giveThing(play, who, mark.thing, owner);
  play.note(i18n("d6.grappling.note.pickedUp", { who: { who }, thing: nameOfItem(mark.thing) }), { who, tone: "good" });
}
