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

/**
 * Makes `old` hold what `fresh` holds, keeping each element that is in both. Replacing them would lose the caret, a
 * half-typed accent, the scroll position, an open list, and the click that has just taken the focus from a field.
 */
export function morph(old: Element, fresh: Element) {
  const spare = [...old.children];
  const wanted = [...fresh.childNodes].map((node) => {
    if (!(node instanceof Element)) return node;
    const place = spare.findIndex((each) => keyOf(each) === keyOf(node));
    const [kept] = place < 0 ? [] : spare.splice(place, 1);
    if (kept && !kept.isEqualNode(node)) {
      copyAttributes(kept, node);
      morph(kept, node);
    }
    return kept ?? node;
  });

  const staying = new Set<Node>(wanted);
  for (const node of [...old.childNodes]) if (!staying.has(node)) node.remove();
  let next = old.firstChild;
  for (const node of wanted) {
    if (node === next) next = node.nextSibling;
    else old.insertBefore(node, next);
  }
}
