import { cdg } from "./cdg";
import type { Ruleset } from "./engine/ruleset";
import { d6 } from "./d6";

export type RulesetId = "d6" | "cdg";

export const RULESETS: readonly [Ruleset, ...Ruleset[]] = [d6, cdg];
