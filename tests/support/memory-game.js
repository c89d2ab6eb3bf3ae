import { readCastEntry } from "../../src/formats/replay/file/cast.ts";
import { voidedBy } from "../../src/rules/history";
import { defaultsOf } from "../../src/rules/state/settings";
import { stateOf } from "../../src/rules/state/state";
import { MemoryLog } from "../../src/formats/replay/playback/memory-log";

/** Somewhere to hide on the small map of the casts. */
export const WALLS = [
  { from: [4, -3], to: [4, 0.05], kind: "solid" },
  { from: [9.5, 3.5], to: [14, 3.5], kind: "solid" },
  { from: [10.5, -2], to: [10.5, 2], kind: "low" },
  { from: [1, 4.5], to: [5, 4.5], kind: "screen" },
];

/** A log whose whole cast is in a combat that has not begun. `drives` names the vehicle that somebody starts in. */
export function logFor(adapter, cast, walls) {
  const { ruleset } = adapter;
  const characters = Object.entries(cast).map(([name, { drives, ...fields }]) => {
    const character = readCastEntry(adapter, name, fields);
    return drives
      ? { ...character, marks: [...character.marks, { id: `${name}-seat`, kind: "aboard", at: drives, seat: 0 }] }
      : character;
  });
  const combat = { id: "combat", members: Object.keys(cast).filter((name) => !cast[name].vehicle), round: null };
  const ground = { walls };
  return new MemoryLog(
    ruleset,
    stateOf({
      settings: defaultsOf(ruleset.settingDefinitions),
      time: 0,
      combat,
      characters,
      ...(walls && { ground: () => ground }),
    }),
  );
}

/**
 * Declares an exchange or, if the log has that id, answers it, as far as `supply` has answers for what it and the later
 * cards need. Gives the card's fields and the revision's, not yet applied.
 */
export function passWith(log, id, intent, supply, given = log.cards.get(id)?.answers ?? []) {
  const [card, answerTo] = [log.cards.get(id), ({ need, card: of }) => supply(need, of)];
  const revision = card ? log.revise(card, given, answerTo) : log.declare({ id, intent, answers: given }, answerTo);
  return { ...revision, ...revision.card, ...(revision.card && { answers: revision.used }) };
}

/** Undoes a card, unless that is refused or would make a later one void. */
export function undoIn(log, id, supply = () => undefined) {
  const revision = log.undo([log.cards.get(id)], ({ need, card }) => supply(need, card));
  if (revision.refusal || voidedBy(revision).length) return false;
  revision.apply();
  return true;
}
