import { CDG_LAYOUT } from "./cdg/layout";
import { D6_LAYOUT } from "./d6/layout";
import type { SheetLayout } from "./layout";

/** A type starts with the id of its ruleset. Gear belongs to both, and its own sheet is laid out with D6. */
export const layoutFor = (type: string): SheetLayout =>
  (type.startsWith(CDG_LAYOUT.ruleset) ? CDG_LAYOUT : D6_LAYOUT) as unknown as SheetLayout;
