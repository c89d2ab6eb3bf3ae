import type { NumberSetting, RuleSource } from "../core/settings";
import type { Origin } from "../core/sum";
import { DIE } from "./code";

export const from = (rule: string, origin: Origin): RuleSource => ({ rule, origin });

export const number = (source: RuleSource, value: number, min = -100, max = 100): NumberSetting => ({
  ...source,
  unit: "number",
  value,
  min,
  max,
});

export const dice = (source: RuleSource, count: number, min = -10, max = 10): NumberSetting => ({
  ...number(source, count * DIE, min * DIE, max * DIE),
  unit: "code",
});
