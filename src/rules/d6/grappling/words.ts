import type { RuleSource } from "../../core/settings";
import type { Id } from "../../core/state";
import { i18n, type I18nText } from "../../core/text";
import type { Tone } from "../../core/trace";
import type { D6Play } from "../game";
import { aimedAt } from "../phrases";

/** Who does it, and to whom. */
export interface Pair {
  by: Id;
  at: Id;
}

export const ICONS = {
  grab: "people-pulling",
  crush: "compress",
  knockDown: "person-falling",
  disarm: "hand-lizard",
  strangle: "lungs",
  pin: "thumbtack",
  lock: "bone",
  bite: "teeth-open",
  throw: "person-falling-burst",
  escape: "person-running",
  release: "hand",
  ease: "expand",
  pickUp: "hand-holding",
};

export type Manoeuvre = keyof typeof ICONS;

/** A manoeuvre that is done to another character. */
export type TargetedManoeuvre = Exclude<Manoeuvre, "pickUp">;

export const nameOf = (manoeuvre: Manoeuvre) => i18n(`d6.grappling.action.${manoeuvre}`);

/** What heads a manoeuvre's dialog and card. */
export const headingOf = (manoeuvre: Manoeuvre) => ({
  icon: ICONS[manoeuvre],
  title: (_state: unknown, intent: object) => aimedAt(nameOf(manoeuvre), (intent as Partial<Pair>).at),
});

export const namesOf = ({ by, at }: Pair) => ({ by: { who: by }, at: { who: at } });

interface Telling {
  /** For whoever it is done to. */
  tone?: Tone;
  source?: RuleSource;
  params?: I18nText["params"];
}

/** Says on the card what has come of a manoeuvre. */
export function tell(play: D6Play, key: string, pair: Pair, { tone = "bad", source, params }: Telling = {}): void {
  const text = i18n(`d6.grappling.note.${key}`, { ...namesOf(pair), ...params });
  play.note(text, { who: pair.at, tone, ...(source && { source: { rule: source.rule, origin: source.origin } }) });
}
