import type { NumberSetting, RuleSource } from "../../state/settings";

/** The source of a setting that the rules' text gives, in the section `rule`. */
export const fromText = (rule: string): RuleSource => ({ rule, origin: "text" });
/** The source of a setting that the text leaves open, and that we decided. */
export const ruling = (rule: string): RuleSource => ({ rule, origin: "ruling" });

export const numberSetting = (source: RuleSource, value: number, min: number, max: number): NumberSetting => ({
  ...source,
  unit: "number",
  value,
  min,
  max,
});
/** A number that is added to the die of a check. */
export const modifierSetting = (source: RuleSource, value: number) => numberSetting(source, value, -100, 100);
/** The number of sides of a die. */
export const dieSetting = (source: RuleSource, value: number) => numberSetting(source, value, 2, 1000);
