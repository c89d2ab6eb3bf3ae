import { el } from "../page/dom";
import { CONFIG } from "./config";

function textsIn(root: HTMLElement): Text[] {
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  const texts: Text[] = [];
  while (walker.nextNode()) texts.push(walker.currentNode as Text);
  return texts;
}

/** Gives markup, not elements, so an enricher's own listeners are lost. A match cannot span two text nodes. */
export async function enrichHTML(html: string): Promise<string> {
  const root = el("div");
  root.innerHTML = html;
  for (const { pattern, enricher } of CONFIG.TextEditor.enrichers) {
    for (const text of textsIn(root)) {
      for (const match of [...text.data.matchAll(pattern)].reverse()) {
        const element = await enricher(match, {});
        if (!element) continue;
        const found = text.splitText(match.index);
        found.splitText(match[0].length);
        found.replaceWith(element);
      }
    }
  }
  return root.innerHTML;
}
