import type { Amount, Source } from "../core/figures";

export const text = (rule: string): Source => ({ rule, origin: "text" });
export const ruling = (rule: string): Source => ({ rule, origin: "ruling" });

export const amount = (source: Source, value: number, min: number, max: number): Amount => ({
  ...source,
  unit: "number",
  value,
  min,
  max,
});
export const modifier = (source: Source, value: number) => amount(source, value, -100, 100);
export const sides = (source: Source, value: number) => amount(source, value, 2, 1000);
