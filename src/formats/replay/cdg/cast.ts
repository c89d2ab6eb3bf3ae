import * as v from "valibot";
import {
  AVERAGE_SCORE,
  CDG_TYPES,
  type CdgCharacter,
  type CdgItem,
  type Characteristic,
  CHARACTERISTICS,
} from "../../../rules/cdg/character";
import { STOCK } from "../../../rules/cdg/character/equipment";
import { SKILLS } from "../../../rules/cdg/character/skills";
import { RANKS, superiorsOf, wouldMakeLoop } from "../../../rules/cdg/command/chain";
import type { CdgState } from "../../../rules/cdg/define";
import { integer, oneOrMany, parse } from "../../../rules/engine/intent";
import { malformed } from "../../../rules/engine/refusal";
import { derivedId } from "../../../rules/state/ids";
import { aliasesOf } from "../../../rules/state/items";
import { MAX_SCORE } from "../../../rules/state/schema";
import type { Id } from "../../../rules/state/state";

const score = v.optional(integer(0, MAX_SCORE), AVERAGE_SCORE);
/** YAML reads `side: 1` as a number. */
const name = v.nullish(v.pipe(v.union([v.string(), v.number()]), v.transform(String)), "");
const scoreKeys = [...CHARACTERISTICS, ...SKILLS.map(({ key }) => key)];
const scores = v.strictObject(Object.fromEntries(scoreKeys.map((key) => [key, score])));

const castEntry = v.looseObject({
  pc: v.optional(v.boolean(), false),
  life: v.optional(integer(0), CDG_TYPES.npc.initial.life),
  blows: v.optional(integer(0), CDG_TYPES.npc.initial.blows),
  rank: v.optional(integer(0, RANKS.length - 1), 0),
  superior: name,
  side: name,
  key: v.optional(v.boolean(), false),
  carries: v.optional(oneOrMany(v.picklist(STOCK.map(({ key }) => key))), []),
  ammo: v.optional(v.record(v.string(), integer(0)), {}),
});

function weaponsOf(who: Id, carries: readonly string[], ammo: Readonly<Record<string, number>>): CdgItem[] {
  const weapons = new Map(aliasesOf(carries.flatMap((key) => STOCK.filter((weapon) => weapon.key === key))));
  for (const [alias, bullets] of Object.entries(ammo)) {
    const weapon = weapons.get(alias);
    const params = { who: { text: who }, weapon: { text: alias }, bullets };
    if (!weapon || weapon.type === "trait") malformed("cdg.refused.notCarried", params);
    if (weapon.type !== "cdgWeapon") weapons.set(alias, { ...weapon, quantity: bullets });
    else if (bullets <= weapon.capacity) weapons.set(alias, { ...weapon, ammo: bullets });
    else malformed("cdg.refused.overCapacity", { ...params, capacity: weapon.capacity });
  }
  return [...weapons].map(([alias, weapon]) => ({ ...weapon, id: derivedId(who, weapon.type, alias) }));
}

/** A Comandos character from an entry of `cast`. */
export function readCharacter(id: Id, fields: unknown): CdgCharacter {
  const { pc, life, blows, rank, superior, side, key, carries, ammo, ...rest } = parse(castEntry, fields);
  const given = parse(scores, rest);
  const scoreOf = (ability: string) => given[ability] ?? AVERAGE_SCORE;
  const characteristics = Object.fromEntries(CHARACTERISTICS.map((each) => [each, scoreOf(each)]));
  const skills = SKILLS.map((skill) => ({
    ...skill,
    id: derivedId(id, skill.type, skill.key),
    score: scoreOf(skill.key),
  }));
  return {
    id,
    name: id,
    pc,
    making: false,
    move: CDG_TYPES.npc.initial.move,
    ...(characteristics as Record<Characteristic, number>),
    life,
    maxLife: Math.max(1, life),
    blows,
    maxBlows: Math.max(1, blows),
    rank,
    superior,
    side,
    key,
    items: [...skills, ...weaponsOf(id, carries, ammo)],
    marks: [],
  };
}

/** Refuses a superior who isn't in the cast, or a chain of command that loops. Each link is followed once. */
export function requireValidChainOfCommand(state: CdgState): void {
  const sound = new Set<Id>();
  for (const character of state.everyone()) {
    let top = character;
    for (const superior of superiorsOf(state, character)) {
      if (sound.has(top.id)) break;
      sound.add(top.id);
      top = superior;
    }
    if (!top.superior || sound.has(top.id)) continue;
    if (wouldMakeLoop(state, top.id, top.superior)) malformed("cdg.refused.ring", { who: { who: top.id } });
    malformed("refused.unknownCharacter", { name: { text: top.superior } });
  }
}
