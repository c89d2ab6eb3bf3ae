import { RULESETS } from "../rules";
import { CONDITION } from "../rules/shared/own-conditions/item";
import type { Status } from "../rules/state/condition";
import type { Item as RulesItem } from "../rules/state/state";
/** The pictures that the system gives to actors and items. */

export const defaultImage = (folder: "actors" | "items", type: string) => `systems/asalto/icons/${folder}/${type}.svg`;

/** The drawing of a standard item, a stock actor or an archetype. The build makes them from packs/drawings.yaml. */
export const drawingOf = (type: string, key: string) => `systems/asalto/icons/stock/${type}/${key}.svg`;

const STOCK = new Set(
  RULESETS.flatMap(({ equipment, courses }) =>
    [...equipment, ...courses.stock].map(({ type, key }) => drawingOf(type, key)),
  ),
);

/** An item's picture until somebody chooses another: its own drawing, or else that of its kind. */
export function imageOfItem(item: Pick<RulesItem, "type" | "key">): string {
  const drawing = drawingOf(item.type, item.key);
  return STOCK.has(drawing) ? drawing : defaultImage("items", Reflect.get(item, "melee") ? "melee" : item.type);
}

export const imageOfOwnStatus = ({ img, key }: NonNullable<Status["own"]>) =>
  img ?? imageOfItem({ type: CONDITION.name, key });
