import type { RollLine } from "../../engine/trace";
import { setEntry, sitsOut } from "../../shared/turns/rounds";
import { presentTurn, stillToCome } from "../../shared/turns/turn-order";
import { type Entry, markOf } from "../../state/state";
import { i18n } from "../../state/text";
import type { D6Character } from "../character";
import { pipsOf } from "../character/code";
import type { D6Play } from "../define";
import { planRoll } from "../rolling/pool";
import { makeRoll } from "../rolling/roll";
import type { D6Settings } from "../settings";
import { canAct } from "../wounds/wounds";

/** Far above any real roll, and low enough that a mistyped total can't flood the order. */
const MAX_SLOTS = 100;

/** Initiative: the total is the first slot, and each one above the step gives another, a step lower. */
function slotsFor({ slots: reading, slotStep }: D6Settings, total: number): number[] {
  const count = reading === "everyTen" ? Math.floor(total / slotStep) + 1 : Math.ceil(total / slotStep);
  return Array.from({ length: Math.min(MAX_SLOTS, Math.max(1, count)) }, (_, index) => total - index * slotStep);
}

/** Shows on an initiative's line the slots that it gave. */
export function tagSlots(line: RollLine, { slots }: Entry): void {
  const tag = slots.length ? i18n("d6.tag.slots", { slots: { list: slots } }) : i18n("d6.tag.noSlots");
  line.tags = [...(line.tags ?? []), tag];
}

/**
 * A character's entry for an initiative total. Ties go to the higher Dexterity, then to player characters, then by
 * name.
 */
export function entryFor({ settings }: D6Play, character: D6Character, total: number, extra: Entry["extra"]): Entry {
  const { id: who, name, pc, dexterity } = character;
  return { who, name, pc, total, slots: slotsFor(settings, total), tieBreak: pipsOf(dexterity), extra };
}

/** Stun: an entry keeps the total before halving, so that a later point is halved with it and rounded once. */
export function initiativeBeforeStunFields({ total }: RollLine): Entry["extra"] {
  const halving = total.terms.find(({ id }) => id === "d6.term.stunned");
  if (!halving) return {};
  const unhalved = total.value - halving.value;
  // The two differ only if the GM has overridden the total.
  return { unhalved: Math.ceil(unhalved / 2) === total.value ? unhalved : total.value * 2 };
}

/** Surprise: notes it on the card, and returns an entry with no initiative and no slots for this round. */
export function enterSurprised(play: D6Play, character: D6Character): Entry {
  const who = character.id;
  play.clear(who, "unaware");
  play.note(i18n("d6.note.surprised", { who: { who } }), { who, source: { rule: "surprise", origin: "text" } });
  return { ...entryFor(play, character, 0, { surprised: true }), slots: [] };
}

/** False for somebody who would need a new die for a round that is over. */
export const mayRoll = (play: D6Play, character: D6Character) =>
  !!markOf(character, "unaware") || !sitsOut(play, character.id);

/** Initiative: a Dexterity roll, on which nobody is asked anything. `trim` may take slots from the entry. */
export function rollInitiative(play: D6Play, character: D6Character, trim = (entry: Entry) => entry): Entry {
  if (markOf(character, "unaware")) return enterSurprised(play, character);
  const { id: who, points } = character;
  const cojones = !!markOf(character, "armed") && character.cojones > 0;
  const title = i18n("d6.term.initiative");
  const roll = planRoll(play, { who, key: "initiative", skill: "dexterity", title, cojones, mandatory: true });
  const line = makeRoll(play, { ...roll, amount: true });
  if (roll.cojones || character.cojones < 1) play.clear(who, "armed");
  const extra = { cojones: roll.cojones, points: points - play.get(who).points, ...initiativeBeforeStunFields(line) };
  const entry = trim(entryFor(play, character, line.total.value, extra));
  tagSlots(line, entry);
  return entry;
}

/** Initiative: those who come into a round under way get only the slots that are still to come. */
export function rollForNewcomers(play: D6Play, newcomers: readonly D6Character[]): void {
  const present = presentTurn(play, canAct);
  const late = (entry: Entry) => stillToCome({ ...entry, extra: { ...entry.extra, late: true } }, present);
  const able = newcomers.filter((character) => canAct(play, character) && mayRoll(play, character));
  for (const entry of play.each(able, (character) => rollInitiative(play, character, late))) setEntry(play, entry);
}
