const TAGS =
  "b|i|u|s|em|strong|color|size|font|center|centre|left|right|quote|code|spoiler|url|img|list|ul|ol|li|table|tbody|thead|tr|td|th|h[1-6]|hr|br|p|div|span|indent|pre|\\*";
const TAG = new RegExp(`[[<](/?)(${TAGS})(?:[=:][^\\][<>\\n]{0,200}| \\w{1,20}=[^\\][<>\\n]{0,200}| ?/)?[\\]>]`, "gi");
const BULLETS = /[•·●○◦▪■□‣⁃►▶➢➤→✓✔★☆◆♦\uf0a7\uf0b7\uf0d8]/g;
/** A dash before a lone 1 or 2 is the end of a wrapped code. */
const LINE_MARK = /^(?:[>#] ?){1,8}|^ ?[-+](?! ?\d(?:$|[,;.)]| [^m]))(?: |(?=\p{L}))|^ ?o\t/u;
const TERMINAL_COLOUR = /(?![\n\r\t])\p{Cc}\[[\d;]{0,20}m/gu;
const RULE = /^[-=_~*#+|: \t─-╿]*$/;

function tagAsText(_tag: string, closing: string, name: string): string {
  if (/^t[dh]$/i.test(name)) return closing ? "\t" : "";
  if (/^tr$/i.test(name)) return closing ? "\n" : "";
  return /^(\*|li|br|hr|p|div|h\d|table|quote|spoiler)$/i.test(name) ? "\n" : "";
}

const normalizeCharacters = (text: string) =>
  text
    .replace(/\p{M}{9,}/gu, (marks) => marks.slice(0, 8))
    .normalize("NFC")
    .replace(TERMINAL_COLOUR, "")
    .replace(/\r\n?|[\v\f\x85\u2028\u2029]/g, "\n")
    .replace(/\u00ad\n|(?!\u200d\p{So})\p{Cf}|[^\P{Cc}\n\t]/gu, "")
    .replace(/[！-～]/g, (wide) => wide.normalize("NFKC"))
    .replace(/[‐-―−]/g, "-")
    .replace(/&nbsp;|\p{Zs}/gu, " ");

function plainLine(line: string): string {
  const text = line
    .replace(/^```\w*$|\\(?=[-+*_.#[\]()])|[*`]|~~/g, "")
    .replace(/\.{3,}|…|_+|={2,}/g, " ")
    .replace(BULLETS, ";")
    .replace(/ +/g, " ")
    .replace(/^ | $/g, "")
    .replace(LINE_MARK, "")
    .replace(/^;\t/, ";")
    .replace(/ #{1,6}$/, "");
  return RULE.test(text) && !/^[-+:]$/.test(text) ? "" : text;
}

/** The lines without BBCode, HTML, Markdown or unseen characters. A bullet becomes a semicolon. */
export function plainLines(text: string): string[] {
  return normalizeCharacters(text)
    .replace(/(\[\/?t[dhr]\]|<\/?t[dhr]>)\s+(?=[[<]\/?t[dhr])/gi, "$1")
    .replace(TAG, tagAsText)
    .split("\n")
    .filter((line) => !(line.includes("|") && line.includes("-") && RULE.test(line)))
    .map(plainLine);
}
