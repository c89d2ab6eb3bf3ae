import type { Settings } from "./state";
import type { Origin, Term, Unit } from "../dice/sum";
import type { DisplayText } from "./text";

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
