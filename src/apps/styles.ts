/** A window that loads on demand brings its own styles, into the layer where the manifest puts the rest. */
export function addStyles(css: string): void {
  document.head.append(Object.assign(document.createElement("style"), { textContent: `@layer system{${css}}` }));
}
