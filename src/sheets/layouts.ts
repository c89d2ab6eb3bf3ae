import { rulesetOfType } from "../models/document-types";
import { CDG_LAYOUT } from "./cdg/layout";
import { D6_LAYOUT } from "./d6/layout";
import type { SheetLayout } from "./layout";

/** The layout for a type of actor or item. Gear belongs to both rulesets, and D6's layout has its sheet. */
export const layoutFor = (type: string): SheetLayout =>
  (rulesetOfType(type) === CDG_LAYOUT.ruleset ? CDG_LAYOUT : D6_LAYOUT) as unknown as SheetLayout;
