import { makerOf } from "../../core/ids";
import { marksOf, type Id } from "../../core/state";
import { i18n } from "../../core/text";
import { roundOf } from "../../core/turn-order";
import type { CdgCharacter } from "../character";
import { moodOf } from "../events";
import { cdgIntent, type CdgPlay, type CdgState } from "../game";
import type { CdgMark } from "../marks";
import { isDead, isDown } from "../vitals";
import { die } from "../wounds/harm";
import { NOTICED, type Noticed } from "./marks";
import { deathOf, witnessesOf } from "./noticing";
import { namesOf } from "./pending";

/** The card's small print. It carries who is due, for a replay, and shows no names: they are for the GM. */
export const CHECKS_DUE_NOTE = "cdg.due.called";

function isStale({ combat }: CdgState, character: CdgCharacter, mark: CdgMark): boolean {
  if (mark.kind === "proposed") return mark.combat === combat?.id && mark.round !== combat.round?.number;
  if (mark.kind === "leaderless") return mark.of !== character.superior;
  return mark.kind === "due" ? isDown(character) : mark.kind === "vacancy" && !isDead(character);
}

function dropStale(play: CdgPlay): void {
  const turned = play.changes.some(({ op }) => op === "round");
  const members = turned ? (play.combat?.members ?? []) : [];
  for (const id of new Set([...play.touched().map((each) => each.id), ...members])) {
    const character = play.find(id);
    for (const mark of character?.marks.filter((each) => isStale(play, character, each)) ?? []) {
      play.unmark(id, mark.id, "stale");
    }
  }
}

/**
 * Noticing: in a combat, one check of each mood for a character in a round, and a graver event takes the
 * place of a lesser one that is still unsent. Gives the new mark, if there is one.
 */
function propose(play: CdgPlay, who: Id, event: Noticed): string | undefined {
  const [character, round, mood] = [play.get(who), roundOf(play, who), moodOf(event)];
  if (isDown(character)) return undefined;
  if (round && play.combat) {
    const combat = play.combat.id;
    const earlier = marksOf(character, "proposed").filter((mark) => mark.mood === mood);
    const taken = earlier.find((mark) => mark.combat === combat && mark.round === round.number);
    if (taken) {
      const unsent = marksOf(character, "due").findLast(
        (mark) => makerOf(mark.id) === makerOf(taken.id) && moodOf(mark.event) === mood,
      );
      if (!unsent || NOTICED.indexOf(unsent.event) <= NOTICED.indexOf(event)) return undefined;
      play.unmark(who, unsent.id, "replaced");
    }
    for (const { id } of earlier) play.unmark(who, id, "stale");
    play.mark(who, { kind: "proposed", mood, combat, round: round.number });
  }
  return play.mark(who, { kind: "due", event });
}

/** A death that no rule saw, such as that from a late wound on top of a later one. Undoing a revival is none. */
function noticeOtherDeaths(play: CdgPlay): void {
  for (const character of play.touched()) {
    const [before, revival] = [play.before(character.id), { id: `revival|${character.id}` }];
    if (!before || isDead(before) === isDead(character)) continue;
    if (isDead(before)) play.cause(revival);
    else if (![deathOf(character.id), revival].some((event) => play.hasCaused(event))) die(play, character.id);
  }
}

export function settleDue(play: CdgPlay): void {
  noticeOtherDeaths(play);
  dropStale(play);
  const checks = NOTICED.flatMap((event) =>
    witnessesOf(play, event).flatMap((who) => {
      const id = propose(play, who, event);
      return id ? { id, who, event } : [];
    }),
  );
  if (!checks.length) return;
  const demoralised = new Set(checks.flatMap(({ who, event }) => (moodOf(event) === "demoralising" ? who : [])));
  const seen = checks.some(({ who }) => !play.get(who).hidden);
  play.note(i18n(CHECKS_DUE_NOTE, { demoralised: namesOf([...demoralised]) }), seen ? {} : { gmOnly: true });
  if (play.settings.dueChecks === "send") play.next.push(cdgIntent({ do: "sendDue", due: checks.map(({ id }) => id) }));
}
