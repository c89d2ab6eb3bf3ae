import type { Id } from "./state";

/** A language key below `ASALTO.`, with what fills its `{placeholders}`. */
export interface I18nText {
  key: string;
  params?: Readonly<Record<string, DisplayText>>;
  /** A secret has been taken out of its parameters. */
  discreet?: boolean;
}

/** Text in no language yet. Each viewer's client localizes it, and hides the names that they may not see. */
export type DisplayText =
  | I18nText
  | number
  | { who: Id }
  /** A user's own text, shown as typed. */
  | { text: string }
  /** A D6 code, in pips. */
  | { code: number }
  | { list: readonly DisplayText[] }
  | SecretWord;

/** A language key below `ASALTO.`, with its parameters, to be localized later. */
export const i18n = (key: string, params?: I18nText["params"]): I18nText => (params ? { key, params } : { key });

/** What `formatText` needs to know of the viewer. */
export interface TextContext {
  /** The text of a full language key. */
  translate(key: string): string;
  nameOf(id: Id): string;
}

export const PIPS_IN_A_DIE = 3;

/** Pips as a D6 code: 7 is `2D+1`. */
export function formatCode(pips: number): string {
  const size = Math.abs(pips);
  const [dice, rest] = [Math.floor(size / PIPS_IN_A_DIE), size % PIPS_IN_A_DIE];
  if (pips < 0) return dice ? `−${dice}D${rest ? `−${rest}` : ""}` : `−${rest}`;
  return dice || !rest ? `${dice}D${rest ? `+${rest}` : ""}` : `+${rest}`;
}

/** Plain text. Placeholders are filled in one pass, so braces in a user's text stay as they are. */
export function formatText(word: DisplayText, context: TextContext): string {
  if (typeof word === "number")
    return String(word)
      .replace("-", "−")
      .replace(".", () => context.translate("ASALTO.decimalMark"));
  if ("who" in word) return context.nameOf(word.who);
  if ("is" in word) return formatText(word.is, context);
  if ("text" in word) return word.text;
  if ("code" in word) return formatCode(word.code);
  if ("list" in word) return word.list.map((each) => formatText(each, context)).join(", ");
  return context
    .translate(`ASALTO.${word.discreet ? "discreet." : ""}${word.key}`)
    .replace(/\{(\w+)\}/g, (placeholder, name: string) => {
      const param = word.params?.[name];
      return param === undefined ? placeholder : formatText(param, context);
    });
}

/** An amount with its sign, as a modifier is written. */
export function formatSigned(value: number, unit: "number" | "code" = "number"): DisplayText {
  const size = unit === "code" ? formatCode(value) : String(value).replace("-", "−");
  return { text: /^[+−]/.test(size) ? size : `+${size}` };
}

/**
 * Whose secret something is, and of what kind:
 * - `presence`: it would tell that `of` is there, or where.
 * - `total`: it gives away a total of theirs.
 * - `gauge`: their PdV or morale, which only their side knows.
 * - `sheet`: the name of one of their traits, effects or things.
 * - `roll`: it follows from a secret roll, whose veil is `of`.
 * - `gm`: no player may know it.
 */
export interface Secret {
  secret: "presence" | "total" | "gauge" | "sheet" | "roll" | "gm";
  of: string;
}

/** As a parameter of the message `KEY`, those who may not know it read `discreet.KEY`, which does without it. */
export interface SecretWord extends Secret {
  is: DisplayText;
}

export const secretOf = (secret: Secret["secret"], of = ""): Secret => ({ secret, of });

export const secretWord = (secret: Secret["secret"], of: string, is: DisplayText): SecretWord => ({ secret, of, is });

/** Text without its case or accents. */
export const folded = (text: string) =>
  (/[^ -~]/.test(text) ? text.normalize("NFKD").replace(/\p{M}/gu, "") : text).toLowerCase();

/** For the few places where Foundry or a picture takes markup, and we have text. */
export const escapeHtml = (text: string) =>
  text.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll(">", "&gt;");
