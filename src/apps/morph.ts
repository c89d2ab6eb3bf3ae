const keyOf = (element: Element) =>
  [element.tagName, element.classList[0], element.getAttribute("data-key"), element.getAttribute("data-field")].join();

function copyAttributes(old: Element, fresh: Element) {
  for (const name of old.getAttributeNames()) {
    const openedByUser = name === "open";
    if (!fresh.hasAttribute(name) && !openedByUser) old.removeAttribute(name);
  }
  for (const { name, value } of fresh.attributes) {
    if (old.getAttribute(name) !== value) old.setAttribute(name, value);
  }
}

/** Like `morph`, attributes included. */
export function morphWhole(old: Element, fresh: Element) {
  if (old.isEqualNode(fresh)) return;
  copyAttributes(old, fresh);
  morph(old, fresh);
}

/** Gives a parent exactly these children, without moving those that are already in order. */
export function arrange(parent: Element, wanted: readonly Node[]) {
  const staying = new Set(wanted);
  for (const node of [...parent.childNodes]) if (!staying.has(node)) node.remove();
  let next = parent.firstChild;
  for (const node of wanted) {
    if (node === next) next = node.nextSibling;
    else parent.insertBefore(node, next);
  }
}

/**
 * Makes `old` hold what `fresh` holds, keeping each element that is in both. Replacing them would lose the caret, a
 * half-typed accent, the scroll position, an open list, and the click that has just taken the focus from a field.
 */
export function morph(old: Element, fresh: Element) {
  const spare = new Map<string, Element[]>();
  for (const child of old.children) {
    const key = keyOf(child);
    const alike = spare.get(key) ?? [];
    alike.push(child);
    spare.set(key, alike);
  }
  const wanted = [...fresh.childNodes].map((node) => {
    if (!(node instanceof Element)) return node;
    const kept = spare.get(keyOf(node))?.shift();
    if (kept) morphWhole(kept, node);
    return kept ?? node;
  });
  arrange(old, wanted);
}
