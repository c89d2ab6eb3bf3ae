import { SORT_STEP } from "../models/items/sorting";
import { readCharacter } from "../models/world";
import { closest } from "../platform/dom";
import { kindOfType } from "../rules/state/schema";
import { skillsInOrder } from "./item-fields";

const ROW = ".item-row, .check.of-skill";

/** The row under the pointer, if the item can take its place: it is of the same type, and in the same list. */
function rowToTake(event: DragEvent, actor: Actor.Implementation, id: string | undefined) {
  const row = closest(event.target, ROW);
  const rows = [...(row?.parentElement?.children ?? [])];
  const from = rows.findIndex((each) => each.getAttribute("data-item-id") === id);
  const [moved, target] = [actor.items.get(id ?? ""), actor.items.get(row?.dataset.itemId ?? "")];
  if (!row || from < 0 || moved === target || moved?.type !== target?.type) return undefined;
  return { row, side: from < rows.indexOf(row) ? "after" : "before" };
}

/** The updates that put a dropped item in the place of the one under it. Equal `sort`s are numbered as they show. */
export function sortUpdates(event: DragEvent, actor: Actor.Implementation, { id, type }: Item.Implementation) {
  const target = rowToTake(event, actor, id ?? undefined)?.row.dataset.itemId;
  if (!id || !target) return [];
  const ofType = readCharacter(actor).items.filter((item) => item.type === type);
  const ids = (kindOfType(type) === "skill" ? skillsInOrder(ofType) : ofType).map((item) => item.id);
  return ids
    .filter((each) => each !== id)
    .toSpliced(ids.indexOf(target), 0, id)
    .map((_id, index) => ({ _id, sort: (index + 1) * SORT_STEP }))
    .filter(({ _id, sort }) => actor.items.get(_id)?.sort !== sort);
}

/** While one of a sheet's own rows is dragged over it, marks where it would land. */
export function showDropPlace(sheet: { element: HTMLElement; document: Actor.Implementation; isEditable: boolean }) {
  const { element } = sheet;
  let dragged: string | undefined;
  const clear = () => element.querySelector("[data-drop]")?.removeAttribute("data-drop");
  element.addEventListener("dragstart", ({ target }) => (dragged = closest(target, ROW)?.dataset.itemId), {
    capture: true,
  });
  element.addEventListener("dragover", (event) => {
    clear();
    const place = dragged && sheet.isEditable && rowToTake(event, sheet.document, dragged);
    if (place) place.row.dataset.drop = place.side;
  });
  element.addEventListener("dragleave", clear);
  element.addEventListener("dragend", () => {
    dragged = undefined;
    clear();
  });
}
