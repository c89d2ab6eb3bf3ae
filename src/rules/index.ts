import { cdg } from "./cdg";
import { CDG_TYPES } from "./cdg/character";
import { d6 } from "./d6";
import { D6_TYPES } from "./d6/character";
import type { Ruleset } from "./engine/ruleset";
import { CONDITION } from "./shared/own-conditions/item";
import { GEAR, TRAIT } from "./state/items";

export type RulesetId = "d6" | "cdg";

export const RULESETS: readonly [Ruleset, ...Ruleset[]] = [d6, cdg];

/** Every type of actor and item. */
export const DOCUMENT_TYPES = [...Object.values(D6_TYPES), ...Object.values(CDG_TYPES), GEAR, TRAIT, CONDITION];

export type TypeName = (typeof DOCUMENT_TYPES)[number]["name"];
