import type { Id, Mark } from "../../core/state";

/** The events that the system notices by itself. Of two at once in a combat, the earlier here is proposed. */
export const NOTICED = [
  "commanderDead",
  "keyCharacterDead",
  "seriousWound",
  "comradeWounded",
  "lightWound",
  "fumble",
  "woundHealed",
] as const;
export type Noticed = (typeof NOTICED)[number];

/** A morale check that awaits the GM. */
interface CheckMark extends Mark {
  kind: "due";
  event: Noticed;
}

/** A check of this mood has been proposed in this round, whatever became of it. */
interface ProposedMark extends Mark {
  kind: "proposed";
  mood: string;
  combat: string;
  round: number;
}

/** A dead officer whose place awaits the GM. */
interface VacancyMark extends Mark {
  kind: "vacancy";
}

/** On each subordinate of an officer who has been deleted, with what is needed to replace them. */
interface LeaderlessMark extends Mark {
  kind: "leaderless";
  of: Id;
  name: string;
  /** The officer's own superior. */
  above: Id;
}

export type DueMark = CheckMark | ProposedMark | VacancyMark | LeaderlessMark;
