import { cdg } from "./cdg";
import type { Ruleset } from "./core/ruleset";
import { d6 } from "./d6";

export const RULESETS: readonly [Ruleset, ...Ruleset[]] = [d6, cdg];
