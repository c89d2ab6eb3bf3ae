import { i18n, type I18nText } from "../state/text";

/**
 * Each message that gives away another's total, with the parameter that does. `d6.discreet` has versions without it.
 */
const QUOTED_TOTALS: Readonly<Record<string, string>> = {
  "d6.ask.reflex": "attack",
  "d6.ask.freeReflex": "attack",
  "d6.ask.points": "short",
  "d6.grappling.ask.resist": "total",
  "d6.note.cross": "total",
  "d6.note.helpCapped": "grade",
  "d6.note.friendlyFire": "margin",
  "hazards.fixed": "amount",
};

/** The version of a message for those who may not know the total in it. Undefined if it quotes none. */
export function withoutTotals({ key, params = {} }: I18nText): I18nText | undefined {
  const kept = Object.entries(params).filter(([name]) => name !== QUOTED_TOTALS[key]);
  return key in QUOTED_TOTALS ? i18n(`d6.discreet.${key.split(".").at(-1)}`, Object.fromEntries(kept)) : undefined;
}
