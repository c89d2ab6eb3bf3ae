import type { NumberSetting, RuleSource } from "../../state/settings";
import type { Origin } from "../../dice/sum";
import { PIPS_IN_A_DIE } from "../../state/text";

/** Where a setting comes from: its section of the rules, and whether the text, OpenD6 or our ruling gives it. */
export const ruleSource = (rule: string, origin: Origin): RuleSource => ({ rule, origin });

export const numberSetting = (source: RuleSource, value: number, min = -100, max = 100): NumberSetting => ({
  ...source,
  unit: "number",
  value,
  min,
  max,
});

/** A setting whose value is a dice code. The arguments count dice, and the setting pips. */
export const diceSetting = (source: RuleSource, count: number, min = -10, max = 10): NumberSetting => ({
  ...numberSetting(source, count * PIPS_IN_A_DIE, min * PIPS_IN_A_DIE, max * PIPS_IN_A_DIE),
  unit: "code",
});
