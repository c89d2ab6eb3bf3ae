import { exchangeIdOfMark } from "../../core/ids";
import { marksOf, type Id } from "../../core/state";
import { i18n } from "../../core/text";
import { roundOf } from "../../core/turn-order";
import type { CdgCharacter } from "../character";
import { isDead, isDown } from "../character/vitals";
import { cdgIntent, type CdgPlay, type CdgState } from "../game";
import type { CdgMark } from "../marks";
import { joinOldMorale } from "../morale/history";
import { moodOf } from "../morale/events";
import { AUTOMATIC_EVENTS, type AutomaticEvent } from "./marks";
import { namesOf } from "./pending";
import { affectedByEvent } from "./triggers";

/** The key of the note that says that checks are due. Its text shows no names, but its parameters list them. */
export const CHECKS_DUE_NOTE = "cdg.due.called";

/** Whether what a mark says no longer applies: the round is over, or the character is down, revived or reassigned. */
function isStale({ combat }: CdgState, character: CdgCharacter, mark: CdgMark): boolean {
  if (mark.kind === "proposed") return mark.combat === combat?.id && mark.round !== combat.round?.number;
  if (mark.kind === "leaderless") return mark.of !== character.superior;
  return mark.kind === "due" ? isDown(character) : mark.kind === "vacancy" && !isDead(character);
}

function removeStaleMarks(play: CdgPlay): void {
  const roundChanged = play.changes.some(({ op }) => op === "round");
  const members = roundChanged ? (play.combat?.members ?? []) : [];
  for (const id of new Set([...play.touched().map((each) => each.id), ...members])) {
    const character = play.find(id);
    for (const mark of character?.marks.filter((each) => isStale(play, character, each)) ?? []) {
      play.unmark(id, mark.id);
    }
  }
}

/**
 * Marks a morale check as due, and gives the mark's id. In a combat a character gets one check of each mood in a round,
 * and a graver event replaces a lesser one that the GM has not yet sent.
 */
function proposeCheck(play: CdgPlay, who: Id, event: AutomaticEvent): string | undefined {
  const [character, round, mood] = [play.get(who), roundOf(play, who), moodOf(event)];
  if (isDown(character)) return undefined;
  if (round && play.combat) {
    const combat = play.combat.id;
    const earlier = marksOf(character, "proposed").filter((mark) => mark.mood === mood);
    const taken = earlier.find((mark) => mark.combat === combat && mark.round === round.number);
    if (taken) {
      const unsent = marksOf(character, "due").findLast(
        (mark) => exchangeIdOfMark(mark.id) === exchangeIdOfMark(taken.id) && moodOf(mark.event) === mood,
      );
      if (!unsent || AUTOMATIC_EVENTS.indexOf(unsent.event) <= AUTOMATIC_EVENTS.indexOf(event)) return undefined;
      play.unmark(who, unsent.id);
    }
    for (const { id } of earlier) play.unmark(who, id);
    play.mark(who, { kind: "proposed", mood, combat, round: round.number });
  }
  return play.mark(who, { kind: "due", event });
}

/** Runs after every pass: removes stale marks, and proposes the morale checks that its events call for. */
export function cleanUp(play: CdgPlay): void {
  removeStaleMarks(play);
  proposeChecks(play);
  const marked = play.changes.flatMap((each) => (each.op === "mark" && each.mark.kind === "morale" ? each.who : []));
  for (const who of new Set(marked)) joinOldMorale(play, who);
}

function proposeChecks(play: CdgPlay): void {
  const checks = AUTOMATIC_EVENTS.flatMap((event) =>
    affectedByEvent(play, event).flatMap((who) => {
      const id = proposeCheck(play, who, event);
      return id ? { id, who, event } : [];
    }),
  );
  if (!checks.length) return;
  const demoralised = new Set(checks.flatMap(({ who, event }) => (moodOf(event) === "demoralising" ? who : [])));
  const visible = checks.some(({ who }) => !play.get(who).hidden);
  play.note(i18n(CHECKS_DUE_NOTE, { demoralised: namesOf([...demoralised]) }), visible ? {} : { gmOnly: true });
  if (play.settings.dueChecks === "send") play.next.push(cdgIntent({ do: "sendDue", due: checks.map(({ id }) => id) }));
}
