import type { Id } from "../core/state";
import type { Unit } from "../core/sum";
import { formatCode, type Word } from "../core/words";

/** An amount with its sign, as a modifier is written. */
export function signed(value: number, unit: Unit = "number"): Word {
  const size = unit === "code" ? formatCode(value) : String(value).replace("-", "−");
  return { text: /^[+−]/.test(size) ? size : `+${size}` };
}

export const namesOf = (ids: readonly Id[]): Word => ({ list: ids.map((who) => ({ who })) });
