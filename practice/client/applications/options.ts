import { merge, type Data } from "../../common/objects";
import type { Position, WindowOptions } from "./frame";

type Action = (event: MouseEvent, target: HTMLElement) => unknown;

export interface FormOptions {
  handler?: (event: Event, form: HTMLFormElement, formData: { object: Data }) => unknown;
  submitOnChange?: boolean;
  closeOnSubmit?: boolean;
}

export type Options = Data & {
  id: string;
  tag: string;
  classes: string[];
  window: WindowOptions;
  position: Position;
  form: FormOptions;
  actions: Record<string, Action>;
};

export type RenderOptions = Data & { force?: boolean; isFirstRender?: boolean; parts?: string[]; position?: Position };

export interface TabGroup {
  tabs: { id: string; label?: string; cssClass?: string }[];
  initial?: string;
  labelPrefix?: string;
}

/** A class and its ancestors, the most derived first. */
export function inheritanceChain(Class: object): { name: string; DEFAULT_OPTIONS?: Data }[] {
  return Class === Function.prototype
    ? []
    : [Class as { name: string }, ...inheritanceChain(Object.getPrototypeOf(Class) as object)];
}

/** DEFAULT_OPTIONS merge down the class chain, and their `classes` add up. */
export function mergeOptions(Class: object, given: Data): Options {
  const inherited = inheritanceChain(Class).filter((ancestor) => Object.hasOwn(ancestor, "DEFAULT_OPTIONS"));
  const layers = [...inherited.reverse().map((ancestor) => ancestor.DEFAULT_OPTIONS ?? {}), given];
  const classes = new Set(layers.flatMap((layer) => (layer.classes as string[] | undefined) ?? []));
  return { ...layers.reduce<Data>((all, layer) => merge(all, layer), {}), classes: [...classes] } as Options;
}
