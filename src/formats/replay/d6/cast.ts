import * as v from "valibot";
import {
  type Attribute,
  ATTRIBUTES,
  D6_TYPES,
  type D6Character,
  type D6Item,
  type D6Mark,
} from "../../../rules/d6/character";
import { parseCode, pipsOf } from "../../../rules/d6/character/code";
import { STOCK } from "../../../rules/d6/character/equipment";
import { COMBAT_SKILLS, SKILLS } from "../../../rules/d6/character/skills";
import { WOUND_LEVELS } from "../../../rules/d6/wounds/wounds";
import { flag, integer, oneOrMany, parse, text } from "../../../rules/engine/intent";
import { malformed } from "../../../rules/engine/refusal";
import { derivedId } from "../../../rules/state/ids";
import { findItem } from "../../../rules/state/items";
import { formatCode, PIPS_IN_A_DIE } from "../../../rules/state/text";

const AVERAGE = 3 * PIPS_IN_A_DIE;

const codeFrom = (read: (value: string | number) => number | undefined) =>
  v.optional(
    v.pipe(
      v.union([v.string(), v.number()]),
      v.check((value) => read(value) !== undefined),
      v.transform(read),
    ),
  );

const code = codeFrom((value) => parseCode(String(value)));

/** YAML reads `+2` as a number, and only armour is ever less than a die. */
const protection = codeFrom((value) =>
  parseCode(typeof value === "number" && value < PIPS_IN_A_DIE ? `+${value}` : String(value)),
);

const codes = v.object(
  Object.fromEntries([...ATTRIBUTES, ...SKILLS.map(({ key }) => key)].map((key) => [key, code] as const)),
);

const castEntry = v.strictObject({
  ...codes.entries,
  pc: flag,
  passive: v.optional(integer(0), 10),
  points: v.optional(integer(0), 5),
  cojones: v.optional(integer(0), 1),
  damageBonus: code,
  armour: protection,
  wounds: v.optional(v.picklist(["none", ...WOUND_LEVELS]), "none"),
  helpless: flag,
  carries: v.optional(oneOrMany(v.picklist(STOCK.map(({ key }) => key))), []),
  ammo: v.optional(v.record(text, integer(0)), {}),
  holstered: v.optional(oneOrMany(text), []),
});
type CastEntry = v.InferOutput<typeof castEntry>;

function equipmentOf(name: string, { carries, ammo, holstered, armour }: CastEntry): D6Item[] {
  const items = carries.flatMap((key, index) =>
    STOCK.filter((item) => item.key === key).map((item) => ({ ...item, id: derivedId(name, "carries", index) })),
  );
  const weapons = items.filter((item) => item.type === "d6Weapon");
  const weapon = (alias: string) =>
    findItem(weapons, alias) ?? malformed("d6.refused.noWeapon", { who: { text: name }, weapon: { text: alias } });
  for (const [alias, count] of Object.entries(ammo)) {
    const item = findItem(items, alias);
    if (item?.type === "d6Explosive") item.quantity = count;
    else weapon(alias).ammo = count;
  }
  for (const alias of holstered) weapon(alias).ready = false;
  if (!armour) return items;
  const worn = { id: derivedId(name, "armour"), key: "armour", name: "", renamed: false, worn: true };
  return [...items, { ...worn, type: "d6Armour", protection: formatCode(armour) }];
}

function marksFor(name: string, { wounds, helpless }: CastEntry): D6Mark[] {
  const maker = derivedId(name, "cast");
  const marks: D6Mark[] = [];
  if (wounds !== "none") marks.push({ id: `${maker}-0`, kind: "wound", result: wounds });
  if (helpless) marks.push({ id: `${maker}-1`, kind: "helpless" });
  return marks;
}

/** A D6 character from an entry of `cast`, which gives each skill as its whole code, attribute included. */
export function readCharacter(name: string, data: unknown): D6Character {
  const fields = parse(castEntry, data);
  const given = parse(codes, data);
  const pairs = ATTRIBUTES.map((attribute) => [attribute, formatCode(given[attribute] ?? AVERAGE)]);
  const attributes = Object.fromEntries(pairs) as Record<Attribute, string>;
  const skills = [...new Set([...COMBAT_SKILLS, ...SKILLS.filter(({ key }) => given[key] !== undefined)])].map(
    (skill) => {
      const base = pipsOf(attributes[skill.attribute]);
      return { ...skill, id: derivedId(name, skill.key), advance: formatCode((given[skill.key] ?? base) - base) };
    },
  );
  const { pc = false, passive, points, cojones, damageBonus } = fields;
  return {
    ...attributes,
    id: name,
    name,
    pc,
    making: false,
    move: D6_TYPES.npc.initial.move,
    passive,
    points,
    cojones,
    damageBonus: damageBonus === undefined ? "" : formatCode(damageBonus),
    items: [...skills, ...equipmentOf(name, fields)],
    marks: marksFor(name, fields),
  };
}
