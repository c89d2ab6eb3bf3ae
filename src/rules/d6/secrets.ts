import { i18n, type I18nText } from "../core/text";

/** The messages that quote another's total, or what it can be worked out from. Each has a twin under `d6.discreet`. */
const QUOTED: Readonly<Record<string, string>> = {
  "d6.ask.reflex": "attack",
  "d6.ask.freeReflex": "attack",
  "d6.ask.points": "short",
  "d6.grappling.ask.resist": "total",
  "d6.note.cross": "total",
  "d6.note.friendlyFire": "margin",
};

export function withoutTotals({ key, params = {} }: I18nText): I18nText | undefined {
  const kept = Object.entries(params).filter(([name]) => name !== QUOTED[key]);
  return key in QUOTED ? i18n(`d6.discreet.${key.split(".").at(-1)}`, Object.fromEntries(kept)) : undefined;
}
