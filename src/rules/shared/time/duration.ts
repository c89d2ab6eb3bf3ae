import type { DialogField } from "../../engine/action";
import { impossible, malformed } from "../../engine/refusal";
import type { State } from "../../state/state";
import { type DisplayText, i18n } from "../../state/text";
import { DAY, HOUR, MINUTE } from "../../state/time";

/** Lengths of time, as the GM gives them. */

export const TIME_UNITS = ["rounds", "minutes", "hours", "days", "weeks"] as const;
export type TimeUnit = (typeof TIME_UNITS)[number];

const SECONDS = { weeks: 7 * DAY, days: DAY, hours: HOUR, minutes: MINUTE, seconds: 1 };

const MAX_DAYS = 366;

/** The dialog's amount and unit. The first unit is the default. */
export const durationFields = (units: readonly TimeUnit[], hint: DisplayText): DialogField[] => [
  { type: "number", name: "amount", label: i18n("time.amount"), hint, min: 1 },
  {
    type: "select",
    name: "unit",
    label: i18n("time.unit"),
    choices: units.map((value) => ({ value, label: i18n(`time.units.${value}`) })),
  },
];

/** Some seconds, in the largest unit that fits them exactly. */
export function durationText(seconds: number): DisplayText {
  const [unit, size] = Object.entries(SECONDS).find(([, each]) => seconds && seconds % each === 0) ?? ["seconds", 1];
  return i18n(`time.${seconds === size ? "one" : "many"}.${unit}`, { count: seconds / size });
}

/** Some seconds that are left, rounded up to the largest unit of which there are two. */
export function timeLeftText({ settings }: State, seconds: number): DisplayText {
  const unit = (["days", "hours", "minutes"] as const).find((each) => seconds >= 2 * SECONDS[each]);
  const count = Math.ceil(seconds / (unit ? SECONDS[unit] : Number(settings.roundSeconds)));
  return i18n(`time.${count === 1 ? "one" : "many"}.${unit ?? "rounds"}`, { count });
}

export const secondsOf = ({ settings }: State, amount: number, unit: TimeUnit) =>
  amount * (unit === "rounds" ? Number(settings.roundSeconds) : SECONDS[unit]);

/** The seconds in an amount of time. Refuses none, and more than a year. */
export function secondsIn(state: State, amount: number | undefined, unit: TimeUnit): number {
  if (amount === undefined) malformed("refused.missingField", { field: { text: "amount" } });
  if (amount < 1) impossible("time.refused.none", { amount });
  const seconds = secondsOf(state, amount, unit);
  if (seconds > MAX_DAYS * DAY) impossible("time.refused.tooLong", { time: durationText(seconds), most: MAX_DAYS });
  return seconds;
}
