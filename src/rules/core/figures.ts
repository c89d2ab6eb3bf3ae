import type { Settings } from "./state";
import type { Origin, Term, Unit } from "./sum";
import type { Word } from "./words";

/** Where something comes from. */
export interface Source {
  rule: string;
  origin: Origin;
}

/** A number of the rules, which the GM may edit. */
export interface Amount extends Source {
  unit: Unit;
  value: number;
  min: number;
  max: number;
}

/** A choice between readings of the rules. */
export interface Reading extends Source {
  choices: readonly string[];
  value: string;
}

/** A name that the GM may type over ours, such as a rank's. Blank means ours. */
export interface Caption extends Source {
  caption: true;
  value: string;
}

export type Editable = Amount | Reading | Caption;

/** A ruleset's numbers, readings and other named terms. Each is labelled by the language key `RULESET.term.NAME`. */
export type Figures = Readonly<Record<string, Editable | Source>>;

export type SettingsOf<F extends Figures> = {
  readonly [K in keyof F as F[K] extends Editable ? K : never]: F[K] extends Reading
    ? F[K]["choices"][number]
    : F[K] extends Caption
      ? string
      : number;
};

export function defaultsOf<F extends Figures>(figures: F): SettingsOf<F> {
  const entries = Object.entries(figures).flatMap(([name, figure]) =>
    "value" in figure ? [[name, figure.value]] : [],
  );
  return Object.fromEntries(entries) as SettingsOf<F>;
}

export const isEditable = (figure: Figures[string] | undefined): figure is Editable => !!figure && "value" in figure;

export const MOST_CAPTION = 40;

export function allows(figure: Figures[string] | undefined, value: unknown): value is number | string {
  if (!isEditable(figure)) return false;
  if ("choices" in figure) return figure.choices.some((choice) => choice === value);
  if ("caption" in figure) return typeof value === "string" && value.length <= MOST_CAPTION;
  return typeof value === "number" && Number.isInteger(value) && value >= figure.min && value <= figure.max;
}

/** Makes a ruleset's `term(settings, name, value?, label?)`. A number that the GM has edited is credited to the GM. */
export function termsFrom<F extends Figures>(ruleset: string, figures: F) {
  return (settings: Settings, name: keyof F & string, value?: number, label?: Word): Term => {
    const figure = figures[name] as Figures[string];
    const edited = "unit" in figure && settings[name] !== figure.value;
    return {
      id: `${ruleset}.term.${name}`,
      value: value ?? Number(settings[name]),
      origin: edited ? "gm" : figure.origin,
      rule: figure.rule,
      ...(label !== undefined && { label }),
    };
  };
}
