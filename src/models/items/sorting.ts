import type { Item as RulesItem } from "../../rules/state/state";

/** The gap that Foundry leaves between neighbours' `sort`. */
export const SORT_STEP = 100_000;

/** An item's `sort`. It is 0 in a list that nobody has put in order. */
const sortOf = ({ host }: RulesItem) => (host && "sort" in host ? Number(host.sort) || 0 : 0);

/** Items of equal `sort` stay as they are. */
export const inSortOrder = <I extends RulesItem>(items: readonly I[]) =>
  items.toSorted((a, b) => sortOf(a) - sortOf(b));

/** The `sort` of an actor's new item: last, if its list has been put in order. */
export function sortOfNew(actor: Actor.Implementation, type: string): number {
  const sorts = actor.items.filter((item) => item.type === type).map(({ sort }) => sort);
  return sorts.some(Boolean) ? Math.max(...sorts) + SORT_STEP : 0;
}
