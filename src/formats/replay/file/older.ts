import { isFields, isList, type Fields } from "./values";

/** Converts the cases of a file with no `format` as it is read. Whatever is not understood is left for the reader to refuse. */

/** The fields that items have gained, by the ends of their types, with the values that they then have. */
const GAINED = { d6Skill: { of: "" }, Weapon: { magazines: null }, trait: { rank: 0 } };

const mapList = (list: unknown, convert: (each: Fields) => object) =>
  isList(list) ? list.map((each) => (isFields(each) ? convert(each) : each)) : list;

function convertEntry(entry: unknown): unknown {
  if (!isFields(entry) || !isFields(entry.whole) || !entry.whole.items) return entry;
  const gainedBy = ({ type }: Fields) => Object.entries(GAINED).find(([end]) => String(type).endsWith(end))?.[1];
  const items = mapList(entry.whole.items, (item) => ({ ...gainedBy(item), ...item }));
  return { ...entry, whole: { ...entry.whole, items } };
}

/** A wound used to keep the comrades who did not notice it, and now keeps those who did. */
function convertAnswer(answer: Fields, cast: readonly string[]): Fields {
  const { type, who, key, value } = answer;
  if (type !== "kept" || key !== "unwitting" || !isList(value)) return answer;
  return { ...answer, key: "witnesses", value: cast.filter((each) => each !== who && !value.includes(each)) };
}

export function convertCase({ cast, steps }: { cast: Fields; steps: readonly Fields[] }) {
  const isSaved = steps.some((step) => "exchange" in step);
  const convertStep = ({ answers, expect, ...step }: Fields): Fields => {
    // A saved answer may be to a question that now closes by itself.
    const mayBeClosed = step.do === "answer" && isFields(expect) && isSaved;
    return {
      ...step,
      answers: mapList(answers, (answer) => convertAnswer(answer, Object.keys(cast))),
      expect: mayBeClosed ? Object.fromEntries(Object.entries(expect).filter(([fact]) => fact !== "refused")) : expect,
    };
  };
  return {
    cast: Object.fromEntries(Object.entries(cast).map(([name, entry]) => [name, convertEntry(entry)])),
    steps: steps.map(convertStep),
  };
}
