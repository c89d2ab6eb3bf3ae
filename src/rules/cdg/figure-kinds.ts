import type { NumberSetting, RuleSource } from "../core/settings";

export const text = (rule: string): RuleSource => ({ rule, origin: "text" });
export const ruling = (rule: string): RuleSource => ({ rule, origin: "ruling" });

export const amount = (source: RuleSource, value: number, min: number, max: number): NumberSetting => ({
  ...source,
  unit: "number",
  value,
  min,
  max,
});
export const modifier = (source: RuleSource, value: number) => amount(source, value, -100, 100);
export const sides = (source: RuleSource, value: number) => amount(source, value, 2, 1000);
