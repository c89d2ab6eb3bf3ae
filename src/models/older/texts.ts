import type { Card } from "../../rules/knowledge/card-view";
import type { Term } from "../../rules/dice/sum";
import { type Audience, type Line, OPEN } from "../../rules/engine/trace";
import type { Id } from "../../rules/state/state";
import { type I18nText, secretOf, secretWord } from "../../rules/state/text";

/** Converts the lines, questions and titles of formats 1 and 2, which did not say whose secrets they held. */

const RENAMED: Readonly<Record<string, string>> = {
  "d6.note.statusOn": "status.on",
  "d6.note.statusOff": "status.off",
  "d6.refused.gmStatus": "status.gmOnly",
  "cdg.note.status.start": "status.on",
  "cdg.note.status.end": "status.off",
  "cdg.refused.statusIsTheGms": "refused.gmOnly",
  "d6.refused.notInCombat": "refused.notInCombat",
  "cdg.refused.notInCombat": "refused.notInCombat",
  "d6.note.waited": "time.waited",
  "d6.note.combatOver": "note.combatOver",
  "d6.action.round": "turn.round",
  "cdg.action.roundNumber": "turn.round",
  "cdg.action.round": "turn.newRound",
  "cdg.award.noSuccess": "cdg.award.noGain",
  "d6.discreet.cross": "discreet.d6.note.cross",
  "refused.rests": "refused.wouldVoid",
};

/** The messages with a secret, by the parameter that held it. */
const SECRETS: Readonly<Record<string, RegExp>> = {
  attack: /^d6\.ask\.(reflex|freeReflex)$/,
  short: /^d6\.ask\.points$/,
  total: /^d6\.(grappling\.ask\.resist|note\.cross)$/,
  grade: /^d6\.note\.helpCapped$/,
  margin: /^d6\.note\.friendlyFire$/,
  amount: /^hazards\.fixed$/,
  left: /^cdg\.note\.(wound|blows|bleeds|structure)$/,
};

/** `who` is whom the line is about, and `roller` whoever threw its dice. */
function convertText(data: unknown, who: Id, roller: Id): unknown {
  if (typeof data !== "object" || !data) return data;
  if (Array.isArray(data)) return data.map((each) => convertText(each, who, roller));
  const fields = Object.fromEntries(Object.entries(data).map(([name, each]) => [name, convertText(each, who, roller)]));
  const { id, label, key = "", params = {} } = fields as Partial<Term & I18nText>;
  if (id === "term.carried" && label) return { ...fields, label: secretWord("sheet", roller, label) };
  for (const [name, keys] of Object.entries(SECRETS)) {
    const word = keys.test(key) ? params[name] : undefined;
    if (word !== undefined)
      fields.params = { ...params, [name]: secretWord(name === "left" ? "gauge" : "total", who, word) };
  }
  if (key === "d6.action.round") fields.params = { round: params.number };
  return Object.hasOwn(RENAMED, key) ? { ...fields, key: RENAMED[key] } : fields;
}

function audienceOf(line: Line & { gmOnly?: boolean }, by: Id | undefined): Audience {
  const key = line.type === "note" ? line.text.key : "key" in line ? line.key : "";
  if (line.gmOnly) return { only: secretOf("gm") };
  if (/^(morale\d*(\.score)?|cdg\.note\.dropped)$/.test(key)) return { only: secretOf("gauge", line.who) };
  if (by && /^(note\.allowed|battlefield\.outOfReach|d6\.note\.coveringCircle)$/.test(key))
    return { only: secretOf("presence", by) };
  return line.who ? {} : OPEN;
}

export function convertTexts({ intent, trace, needs, titles, refusals }: Card) {
  const converted = <T extends object>(each: T) => {
    const { who = "", by = who } = each as { who?: Id; by?: Id };
    return convertText(each, who, by) as T;
  };
  return {
    trace: trace.map((line) => ({ ...converted(line), gmOnly: undefined, ...audienceOf(line, intent.by) })),
    needs: needs.map(converted),
    titles: converted([...titles]),
    refusals: refusals.map(converted),
    converted,
  };
}
