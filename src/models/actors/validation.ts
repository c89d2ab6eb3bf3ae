import { RULESETS } from "../../rules";
import { parseFormula } from "../../rules/cdg/formula";
import { ATTRIBUTES } from "../../rules/d6/character";
import { parseCode } from "../../rules/d6/character/code";
import { type Character, isVehicle, type Item, type Mark } from "../../rules/state/state";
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

const ACTOR_CODES = [...ATTRIBUTES, "damageBonus"];
const VEHICLE_CODES = ["toughness", "handling"];
export const ITEM_CODES: Readonly<Record<string, readonly string[]>> = {
  d6Skill: ["advance"],
  d6Weapon: ["damage"],
  d6Armour: ["protection"],
  d6Explosive: ["damage"],
  cdgExplosive: ["damage"],
  cdgWeapon: ["shortDamage", "mediumDamage", "longDamage"],
};

function badCodes(type: string, holder: object, fields: readonly string[] = []) {
  const isValid = rulesetOfType(type) === "d6" ? isCode : parseFormula;
  return fields
    .map((field) => ({ kind: "code" as const, field, value: String(Reflect.get(holder, field)) }))
    .filter(({ value }) => !isValid(value));
}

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
  const fields = isVehicle(stored) ? VEHICLE_CODES : ACTOR_CODES;
  const codes = badCodes(type, stored, rulesetOfType(type) === "d6" ? fields : []);
  return {
    character: { ...stored, ...Object.fromEntries(codes.map(({ field }) => [field, "0D"])), marks },
    invalid: [
      ...marks.filter(isSetAside).map(({ stored: value }) => ({ kind: "mark" as const, value })),
      ...codes,
      ...stored.items.flatMap((item) => badCodes(type, item, ITEM_CODES[item.type]).map((code) => ({ ...code, item }))),
    ],
  };
}
