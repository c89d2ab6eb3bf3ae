import { Idiomorph } from "idiomorph";

/** What must stay the same element from one render to the next: a list's entries, and whatever a user can act on. */
const IDENTIFIED = "[data-key], [data-field], [tabindex], button, details, input, select, textarea";

/**
 * Idiomorph matches elements by id. Each gets one from its `data-key`, `data-field` or first class, under the id of
 * the nearest ancestor that has one, so a template's keys need only differ between neighbours.
 */
export function assignIds(root: Element, id: string): void {
  root.id = id;
  const uses = new Map<string, number>();
  for (const element of root.querySelectorAll(IDENTIFIED)) {
    const key = element.getAttribute("data-key") ?? element.getAttribute("data-field") ?? element.classList[0];
    const path = `${element.parentElement?.closest("[id]")?.id}/${encodeURIComponent(key ?? element.localName)}`;
    const earlier = uses.get(path) ?? 0;
    uses.set(path, earlier + 1);
    element.id ||= earlier ? `${path}:${earlier}` : path;
  }
}

/** Whether an attribute stands for something that the user has typed, chosen or opened. */
function isUserState(attribute: string, { localName }: Element, change: "update" | "remove"): boolean {
  if (attribute === "open") return change === "remove";
  if (attribute === "value") return localName === "input" || localName === "textarea";
  return attribute === "checked" || attribute === "selected";
}

/** An element whose content the window draws itself. */
const isUnpatched = (node: Node) => (node as Partial<Element>).hasAttribute?.("data-unpatched");

/** Makes an element on the page look like a newly rendered one. Both must have been through `assignIds`. */
export function patchElement(shown: Element, rendered: Element): void {
  void Idiomorph.morph(shown, rendered, {
    callbacks: {
      beforeNodeMorphed: (before, after) => !before.isEqualNode(after) && !isUnpatched(after),
      beforeAttributeUpdated: (...change) => !isUserState(...change),
    },
  });
}
