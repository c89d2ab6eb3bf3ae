import { RULESETS } from "../../rules";
import { parseFormula } from "../../rules/cdg/formula";
import { parseCode } from "../../rules/d6/character/code";
import { schemaOf } from "../../rules/state/schema";
import type { Character, Item, Mark } from "../../rules/state/state";
import { rulesetOfType } from "../document-types";
import type { UnreadChange } from "./effects";

/** A stored value that the rules can't read. */
export type InvalidData =
  UnreadChange | { kind: "mark"; value: unknown } | { kind: "code"; field: string; value: string; item?: Item };

/** Wraps a mark that the rules can't read. They ignore it, and it is still stored after any write. */
interface SetAside extends Mark {
  kind: "setAside";
  stored: unknown;
}

const isSetAside = (mark: Mark): mark is SetAside => mark.kind === "setAside" && "stored" in mark;

function validateMark(type: string, mark: Mark, index: number): Mark | SetAside {
  const stored = isSetAside(mark) ? mark.stored : mark;
  const ruleset = RULESETS.find(({ id }) => id === rulesetOfType(type));
  if (ruleset?.conditions.isMark(stored)) return stored;
  const { veil } = mark;
  return { id: `setAside-${index}`, kind: "setAside", stored, ...(typeof veil === "string" && { veil }) };
}

/** Blank is none, and a skill below its attribute has minus signs. */
const isCode = (text: string) =>
  !text ||
  parseCode(
    text
      .replace(/^−(\d+D)−/, "$1+")
      .replace(/^−(?=\d+D)/, "")
      .replace(/^−/, "+"),
  ) !== undefined;

const badCodes = (type: string, holder: object) =>
  Object.entries(schemaOf(type)).flatMap(([field, { type: sort }]) => {
    const value = String(Reflect.get(holder, field));
    const isValid = sort === "code" ? isCode(value) : sort !== "formula" || parseFormula(value);
    return isValid ? [] : { kind: "code" as const, field, value };
  });

export interface ValidatedCharacter {
  character: Character;
  invalid: readonly InvalidData[];
}

/** Makes a stored character safe for the rules, and lists what was wrong. An item stays whole: it may change hands. */
export function validateCharacter(
  type: string,
  stored: Character,
  isSeen: (mark: Mark) => boolean,
): ValidatedCharacter {
  const marks = stored.marks.map((mark, index) => validateMark(type, mark, index)).filter(isSeen);
  const codes = badCodes(type, stored);
  return {
    character: { ...stored, ...Object.fromEntries(codes.map(({ field }) => [field, "0D"])), marks },
    invalid: [
      ...marks.filter(isSetAside).map(({ stored: value }) => ({ kind: "mark" as const, value })),
      ...codes,
      ...stored.items.flatMap((item) => badCodes(item.type, item).map((code) => ({ ...code, item }))),
    ],
  };
}
