import { marksOf, type Id } from "../../core/state";
import type { CdgPlay } from "../game";
import type { Noticed } from "./marks";

/** Who is really due is known only when the exchange is over: the next bullet may knock them out. */
const sightings = new WeakMap<CdgPlay, Map<Noticed, Set<Id>>>();

export const witnessesOf = (play: CdgPlay, event: Noticed): Id[] => [...(sightings.get(play)?.get(event) ?? [])];

function notice(play: CdgPlay, event: Noticed, who: readonly Id[]): void {
  const seen = sightings.get(play) ?? new Map<Noticed, Set<Id>>();
  sightings.set(play, seen.set(event, new Set([...witnessesOf(play, event), ...who])));
}

function comradesOf(play: CdgPlay, who: Id): Id[] {
  const { side } = play.get(who);
  return side ? play.everyone().flatMap((each) => (each.side === side && each.id !== who ? each.id : [])) : [];
}

export function noticeWound(play: CdgPlay, who: Id, severity: "light" | "serious" | "critical"): void {
  if (severity === "light") return notice(play, "lightWound", [who]);
  notice(play, "seriousWound", [who]);
  notice(play, "comradeWounded", comradesOf(play, who));
}

export const noticeFumble = (play: CdgPlay, who: Id): void => notice(play, "fumble", [who]);

export const noticeHealing = (play: CdgPlay, who: Id): void => notice(play, "woundHealed", [who]);

/** What an exchange causes when a character dies in it. */
export const deathOf = (who: Id) => ({ id: `death|${who}` });

/** Morale: the commander's death doesn't count for those who had a hand in it. */
export function noticeDeath(play: CdgPlay, who: Id): void {
  play.cause(deathOf(who));
  const culprits = marksOf(play.get(who), "wound").map(({ culprit }) => culprit);
  const subordinates = play.everyone().flatMap(({ id, superior }) => (superior === who ? id : []));
  notice(
    play,
    "commanderDead",
    subordinates.filter((id) => !culprits.includes(id)),
  );
  if (play.get(who).key) notice(play, "keyCharacterDead", comradesOf(play, who));
  if (subordinates.length) play.mark(who, { kind: "vacancy" });
}
