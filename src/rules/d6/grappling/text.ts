import type { RuleSource } from "../../state/settings";
import type { Id } from "../../state/state";
import { i18n, type I18nText } from "../../state/text";
import type { Tone } from "../../engine/trace";
import type { D6Play } from "../define";
import { titleWithTargets, toIdList } from "../fields";

/** Who does it, and to whom. */
export interface Pair {
  by: Id;
  at: Id;
}

/** The source of what the grappling text leaves open, and we have ruled. */
export const GRAPPLING_RULING: RuleSource = { rule: "grappling", origin: "ruling" };

/** Each manoeuvre's Font Awesome icon. */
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

/** A manoeuvre's name, as its button and its card show it. */
export const manoeuvreName = (manoeuvre: Manoeuvre) => i18n(`d6.grappling.action.${manoeuvre}`);

/** These are done in a hold, or to nobody. */
const NEEDS_NO_REACH = ["crush", "escape", "release", "ease", "pickUp"];

/** The `icon` and `title` of a manoeuvre's action. */
export const iconAndTitle = (manoeuvre: Manoeuvre) => ({
  icon: ICONS[manoeuvre],
  rolls: true,
  needs: (_state: unknown, intent: object) => ({
    strikes: NEEDS_NO_REACH.includes(manoeuvre) ? [] : toIdList((intent as Partial<Pair>).at),
  }),
  title: (_state: unknown, intent: object) => titleWithTargets(manoeuvreName(manoeuvre), (intent as Partial<Pair>).at),
});

/** The two sides, as the parameters of a message. */
export const pairParams = ({ by, at }: Pair) => ({ by: { who: by }, at: { who: at } });

interface NoteOptions {
  /** For whoever it is done to. */
  tone?: Tone;
  source?: RuleSource;
  params?: I18nText["params"];
}

/** Says on the card what has come of a manoeuvre. `key` is below `d6.grappling.note`. */
export function noteOutcome(
  play: D6Play,
  key: string,
  pair: Pair,
  { tone = "bad", source, params }: NoteOptions = {},
): void {
  const text = i18n(`d6.grappling.note.${key}`, { ...pairParams(pair), ...params });
  play.note(text, { who: pair.at, tone, ...(source && { source: { rule: source.rule, origin: source.origin } }) });
}
