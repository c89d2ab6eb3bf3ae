import type { Ruleset } from "./core/ruleset";

/** A world plays one game, so it loads only that one. */
export const RULESET_LOADERS = {
  d6: async (): Promise<Ruleset> => (await import("./d6")).d6,
  cdg: async (): Promise<Ruleset> => (await import("./cdg")).cdg,
};

export type RulesetId = keyof typeof RULESET_LOADERS;

export const RULESET_IDS = Object.keys(RULESET_LOADERS) as RulesetId[];
