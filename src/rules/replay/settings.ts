import { allows, defaultsOf, type Amount, type Figures, type Reading } from "../core/figures";
import { malformed } from "../core/refusal";
import type { Settings } from "../core/state";
import type { Word } from "../core/words";
import { DIE } from "../d6/code";
import { listOf, quote, type Fields } from "./data";

const SIGNED_CODE = /^([+-]?)(\d+)D([+-]\d+)?$/;

/** `2D`, `-1d`, `1D + 2`, or `−1D−1` as the cards write it. A bare number counts pips, as `+2` does. */
function amountOf({ unit }: Amount, written: unknown): unknown {
  if (typeof written !== "string") return written;
  const text = written.replace(/\s/g, "").replace(/[−–]/g, "-").toUpperCase();
  const [, sign, dice, pips = "0"] = (unit === "code" && SIGNED_CODE.exec(text)) || [];
  if (dice) return Number(`${sign}${dice}`) * DIE + Number(pips);
  return /^[+-]?\d+$/.test(text) ? Number(text) : written;
}

const choiceOf = ({ choices }: Reading, written: unknown) =>
  choices.find((choice) => choice.toLowerCase() === String(written).trim().toLowerCase());

const isSetting = (figure: Figures[string]): figure is Amount | Reading => "value" in figure;

function readSetting(figures: Figures, name: string, written: unknown): number | string {
  const figure = Object.hasOwn(figures, name) ? figures[name] : undefined;
  if (!figure || !isSetting(figure)) malformed("replay.unknownSetting", { name: quote(name) });
  const value = "choices" in figure ? choiceOf(figure, written) : amountOf(figure, written);
  if (allows(figure, value)) return value;
  const words = { name: quote(name), value: quote(written) };
  if ("choices" in figure) malformed("replay.badChoice", { ...words, choices: listOf(figure.choices) });
  const bound = (amount: number): Word => (figure.unit === "code" ? { code: amount } : amount);
  return malformed("replay.badAmount", { ...words, min: bound(figure.min), max: bound(figure.max) });
}

/** The defaults, with a case's own settings over them. */
export function readSettings(figures: Figures, given: Fields): Settings {
  const own = Object.entries(given).map(([name, written]) => [name, readSetting(figures, name, written)] as const);
  return { ...defaultsOf(figures), ...Object.fromEntries(own) };
}
