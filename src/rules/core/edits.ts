import { allows, MOST_CAPTION, type Amount, type Editable } from "./figures";
import { malformed } from "./refusal";
import type { Ruleset } from "./ruleset";
import type { Settings } from "./state";
import { PIPS_IN_A_DIE, say, type Word } from "./words";

const SIGNED_CODE = /^([+-]?)(\d+)D6?([+-]\d+)?$/;
const MOST_QUOTED = 60;

/** `2D`, `-1d`, `1D + 2`, or `−1D−1` as the cards write it. Pips alone need their sign, since `2` could mean dice. */
function amountOf({ unit }: Amount, written: unknown): unknown {
  if (typeof written !== "string") return written;
  const text = written.replace(/\s/g, "").replace(/[−–]/g, "-").toUpperCase();
  const [, sign, dice, pips = "0"] = (unit === "code" && SIGNED_CODE.exec(text)) || [];
  if (dice) return Number(`${sign}${dice}`) * PIPS_IN_A_DIE + Number(pips);
  return (unit === "code" ? /^([+-]\d+|0)$/ : /^[+-]?\d+$/).test(text) ? Number(text) : written;
}

export const amountWord = ({ unit }: Amount, amount: number): Word => (unit === "code" ? { code: amount } : amount);

/** A figure's value from what somebody wrote, in the settings or in a replay file. It refuses with the reason. */
export function readFigure(figure: Editable, name: Word, written: unknown): number | string {
  const text = typeof written === "string" ? written.trim() : String(JSON.stringify(written));
  const params = { name, value: { text: text.slice(0, MOST_QUOTED) } };
  if ("caption" in figure)
    return allows(figure, text) ? text : malformed("refused.edit.long", { name, most: MOST_CAPTION });
  if ("choices" in figure) {
    const choices = { list: figure.choices.map((each) => ({ text: each })) };
    const chosen = figure.choices.find((choice) => choice.toLowerCase() === text.toLowerCase());
    return chosen ?? malformed("refused.edit.choice", { ...params, choices });
  }
  const value = amountOf(figure, written);
  if (allows(figure, value)) return value;
  const bounds = { min: amountWord(figure, figure.min), max: amountWord(figure, figure.max) };
  return malformed(figure.unit === "code" ? "refused.edit.code" : "refused.edit.number", { ...params, ...bounds });
}

/** Refuses settings that put a table's rows out of order. */
export function requireOrder({ id, ladders = [] }: Ruleset, settings: Settings): void {
  for (const ladder of ladders) {
    for (const [index, upper] of ladder.entries()) {
      const lower = ladder[index - 1];
      if (!lower || Number(settings[upper]) >= Number(settings[lower])) continue;
      malformed("refused.edit.order", { upper: say(`${id}.term.${upper}`), lower: say(`${id}.term.${lower}`) });
    }
  }
}
