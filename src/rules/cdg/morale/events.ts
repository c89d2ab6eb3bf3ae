import { i18n, type DisplayText } from "../../state/text";

const MOODS = ["demoralising", "heartening"] as const;
/** Whether an event can lower morale or raise it. */
type Mood = (typeof MOODS)[number];

/** Morale: the events that call for a check, in the text's order. */
export const MORALE_EVENTS: Readonly<Record<Mood, readonly string[]>> = {
  demoralising: [
    "lightWound",
    "comradeWounded",
    "fumble",
    "lost",
    "discovered",
    "distrust",
    "seriousWound",
    "commanderDead",
    "enemiesInPosition",
    "lastRation",
    "airRaid",
    "captured",
    "keyCharacterDead",
    "missionFailed",
    "tortured",
  ],
  heartening: [
    "lostOneFound",
    "enemyPassesBy",
    "capableCommander",
    "woundHealed",
    "bombardmentOver",
    "missionCompleted",
    "foodFound",
    "freed",
  ],
};

/** Every event, and each mood's own name, which stands for an event that the GM makes up. */
export const EVENT_IDS = MOODS.flatMap((mood) => [...MORALE_EVENTS[mood], mood]);

export interface MoraleEvent {
  /** One of the text's events, or a bare mood for one of the GM's own. */
  event: string;
  /** The GM's words for it. */
  label?: string;
}

export const moodOf = (event: string): Mood =>
  event === "heartening" || MORALE_EVENTS.heartening.includes(event) ? "heartening" : "demoralising";

export const nameOfEvent = ({ event, label }: MoraleEvent): DisplayText =>
  label ? { text: label } : i18n(`cdg.event.${event}`);
