import { roundOf } from "../../shared/turns/turn-order";
import { exchangeIdOfMark } from "../../state/ids";
import { marksOf } from "../../state/state";
import { i18n } from "../../state/text";
import type { CdgCharacter } from "../character";
import { isDead, isDown } from "../character/vitals";
import { cdgIntent, type CdgPlay, type CdgState } from "../define";
import type { CdgMark } from "../marks";
import { moodOf } from "../morale/events";
import { joinOldMorale } from "../morale/history";
import { AUTOMATIC_EVENTS } from "./marks";
import { type Affected, affectedByEvent } from "./triggers";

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
function proposeCheck(play: CdgPlay, { who, event, cause }: Affected): string | undefined {
  const [character, round, mood] = [play.get(who), roundOf(play, who), moodOf(event)];
  if (isDown(character)) return undefined;
  // It is outside the round's limit, or the checks that it took the place of would give it away.
  if (cause) {
    const isDue = marksOf(character, "due").some((mark) => mark.event === event && mark.cause);
    return isDue ? undefined : play.mark(who, { kind: "due", event, cause });
  }
  if (round && play.combat) {
    const combat = play.combat.id;
    const earlier = marksOf(character, "proposed").filter((mark) => mark.mood === mood);
    const taken = earlier.find((mark) => mark.combat === combat && mark.round === round.number);
    if (taken) {
      const unsent = marksOf(character, "due").findLast(
        ({ id, event: its, cause }) =>
          !cause && exchangeIdOfMark(id) === exchangeIdOfMark(taken.id) && moodOf(its) === mood,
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
    affectedByEvent(play, event).flatMap((affected) => {
      const id = proposeCheck(play, affected);
      return id ? { id, ...affected } : [];
    }),
  );
  if (!checks.length) return;
  const ready = checks.filter(({ cause }) => !cause);
  play.note(i18n("cdg.due.called"), ready.some(({ who }) => !play.get(who).hidden) ? {} : { gmOnly: true });
  if (play.settings.dueChecks === "send" && ready.length)
    play.next.push(cdgIntent({ do: "sendDue", due: ready.map(({ id }) => id) }));
}
