import { isData, type Data } from "../../common/objects";
import en from "../../lang/en.json";
import es from "../../lang/es.json";

const wanted = new URLSearchParams(location.search).get("lang") ?? navigator.language;
const lang = wanted.startsWith("es") ? "es" : "en";
const strings = new Map<string, string>();

export function addStrings(tree: Data, prefix = ""): void {
  for (const [key, value] of Object.entries(tree)) {
    if (isData(value)) addStrings(value, `${prefix}${key}.`);
    else strings.set(prefix + key, String(value));
  }
}
addStrings({ es, en }[lang], "PRACTICE.");

function localize(key: string): string {
  const text = strings.get(key);
  if (text === undefined && /^(ASALTO|TYPES|PRACTICE)\./.test(key)) console.error(`No "${lang}" string for ${key}`);
  return text ?? key;
}

function format(key: string, data: Data = {}): string {
  return localize(key).replace(/{([^}]+)}/g, (_, name: string) => String(data[name]));
}

export const i18n = { lang, localize, format, has: (key: string): boolean => strings.has(key) };

/** One of the practice table's own strings. */
export const t = (key: string, data?: Data): string => format(`PRACTICE.${key}`, data);

export const seatName = (seat: string): string => (i18n.has(`PRACTICE.seats.${seat}`) ? t(`seats.${seat}`) : seat);
