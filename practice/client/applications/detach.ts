/** Gives every node the prototypes of its new window, as a node that was first touched there would have. */
function naturalise(element: Element, to: Window): void {
  for (const node of [element, ...element.querySelectorAll("*")]) {
    Object.setPrototypeOf(node, (Reflect.get(to, node.constructor.name) as typeof Element).prototype);
  }
}

/** Moves an application into a browser window of its own, with the styles that the page has now. */
export function detach(element: HTMLElement): void {
  const opened = open("", "", "width=900,height=800");
  if (!opened) throw new Error("The browser did not open a window");
  const { head, body } = opened.document;
  head.append(Object.assign(document.createElement("base"), { href: document.baseURI }));
  for (const style of document.querySelectorAll("style, link[rel=stylesheet]")) head.append(style.cloneNode(true));
  body.className = `${document.body.className} detached`;
  body.append(element);
  naturalise(element, opened);
  new MutationObserver(() => naturalise(element, opened)).observe(element, { childList: true, subtree: true });
  addEventListener("pagehide", () => opened.close());
}
