import type { Amount, Source } from "../core/figures";
import type { Origin } from "../core/sum";
import { DIE } from "./code";

export const from = (rule: string, origin: Origin): Source => ({ rule, origin });

export const number = (source: Source, value: number, min = -100, max = 100): Amount => ({
  ...source,
  unit: "number",
  value,
  min,
  max,
});

export const dice = (source: Source, count: number, min = -10, max = 10): Amount => ({
  ...number(source, count * DIE, min * DIE, max * DIE),
  unit: "code",
});
