import type { Origin, Term, Unit } from "../dice/sum";
import type { Settings } from "./state";
import { type DisplayText, PIPS_IN_A_DIE } from "./text";

/** The heading of the rules that something comes from, and who says so. */
export interface RuleSource {
  rule: string;
  origin: Origin;
}

/** A number of the rules, which the GM may edit. */
export interface NumberSetting extends RuleSource {
  unit: Unit;
  value: number;
  min: number;
  max: number;
}

/** A choice between ways of reading a rule. */
export interface ChoiceSetting extends RuleSource {
  choices: readonly string[];
  value: string;
}

/** A name that the GM may type over ours, such as a rank's. Blank means ours. */
export interface TextSetting extends RuleSource {
  caption: true;
  value: string;
}

export type EditableSetting = NumberSetting | ChoiceSetting | TextSetting;

/** A ruleset's settings, and the terms that have a source but no value. Each is labelled by `RULESET.term.NAME`. */
export type SettingDefinitions = Readonly<Record<string, EditableSetting | RuleSource>>;

/** The values of a ruleset's settings, by name. */
export type SettingsOf<F extends SettingDefinitions> = {
  readonly [K in keyof F as F[K] extends EditableSetting ? K : never]: F[K] extends ChoiceSetting
    ? F[K]["choices"][number]
    : F[K] extends TextSetting
      ? string
      : number;
};

export function defaultsOf<F extends SettingDefinitions>(definitions: F): SettingsOf<F> {
  const entries = Object.entries(definitions).flatMap(([name, setting]) =>
    "value" in setting ? [[name, setting.value]] : [],
  );
  return Object.fromEntries(entries) as SettingsOf<F>;
}

export const isEditable = (setting: SettingDefinitions[string] | undefined): setting is EditableSetting =>
  !!setting && "value" in setting;

export const MAX_CAPTION_LENGTH = 40;

export function isValidValue(
  setting: SettingDefinitions[string] | undefined,
  value: unknown,
): value is number | string {
  if (!isEditable(setting)) return false;
  if ("choices" in setting) return setting.choices.some((choice) => choice === value);
  if ("caption" in setting) return typeof value === "string" && value.length <= MAX_CAPTION_LENGTH;
  return typeof value === "number" && Number.isInteger(value) && value >= setting.min && value <= setting.max;
}

/** Makes a ruleset's `term(settings, name, value?, label?)`. A number that the GM has edited is credited to the GM. */
export function termsFrom<F extends SettingDefinitions>(ruleset: string, definitions: F) {
  return (settings: Settings, name: keyof F & string, value?: number, label?: DisplayText): Term => {
    const setting = definitions[name] as SettingDefinitions[string];
    const edited = "unit" in setting && settings[name] !== setting.value;
    return {
      id: `${ruleset}.term.${name}`,
      value: value ?? Number(settings[name]),
      origin: edited ? "gm" : setting.origin,
      rule: setting.rule,
      ...(label !== undefined && { label }),
    };
  };
}

export const ruleSource = (rule: string, origin: Origin): RuleSource => ({ rule, origin });

/** The source of what the rules' text gives, in the section `rule`. */
export const fromText = (rule: string) => ruleSource(rule, "text");

/** The source of what the text leaves open, and we have decided. */
export const rulingOn = (rule: string) => ruleSource(rule, "ruling");

export const BY_THE_GM = ruleSource("gm", "gm");

export const numberSetting = (source: RuleSource, value: number, min = -100, max = 100): NumberSetting => ({
  ...source,
  unit: "number",
  value,
  min,
  max,
});

/** The number of sides of a die. */
export const dieSetting = (source: RuleSource, value: number) => numberSetting(source, value, 2, 1000);

/** A setting whose value is a D6 code. The arguments count dice, and the setting pips. */
export const diceSetting = (source: RuleSource, count: number, min = -10, max = 10): NumberSetting => ({
  ...numberSetting(source, count * PIPS_IN_A_DIE, min * PIPS_IN_A_DIE, max * PIPS_IN_A_DIE),
  unit: "code",
});
