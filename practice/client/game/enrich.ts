import type { Data } from "../../common/objects";
import { el, icon } from "../page/dom";
import { CONFIG } from "./config";
import { replaceFormulaData, Roll } from "./roll";

interface EnrichOptions {
  /** Whether secrets that have not been revealed are kept. */
  secrets?: boolean;
  rollData?: Data;
}

export function textsIn(root: HTMLElement): Text[] {
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  const texts: Text[] = [];
  while (walker.nextNode()) texts.push(walker.currentNode as Text);
  return texts;
}

/** With a command it rolls when clicked. Without one it is rolled now, and stays as text if it is no formula. */
async function inlineRoll([, command, typed = "", label]: RegExpMatchArray, { rollData }: EnrichOptions) {
  const formula = replaceFormulaData(typed.trim(), rollData);
  if (command)
    return el("a", { class: "inline-roll roll", "data-formula": formula }, icon("dice-d20"), label ?? formula);
  try {
    const { total } = await new Roll(formula).evaluate();
    const text = label ? `${label}: ${total}` : String(total);
    return el("a", { class: "inline-roll inline-result", "data-tooltip-text": formula }, icon("dice-d20"), text);
  } catch {
    return null;
  }
}

/** They run before the system's. The page adds the one for links, which needs the compendia. */
export const coreEnrichers = [{ pattern: /\[\[(\/r(?:oll)? )?([^\]]+)\]\](?:\{([^}]+)\})?/g, enricher: inlineRoll }];

/** Gives markup, not elements, so an enricher's own listeners are lost. A match cannot span two text nodes. */
export async function enrichHTML(html: string, options: EnrichOptions = {}): Promise<string> {
  const root = el("div");
  root.innerHTML = html;
  for (const secret of root.querySelectorAll("section.secret")) {
    if (!options.secrets && !secret.classList.contains("revealed")) secret.remove();
    else if (!secret.parentElement?.matches("secret-block")) {
      const block = document.createElement("secret-block");
      secret.replaceWith(block);
      block.append(secret);
    }
  }
  for (const { pattern, enricher } of [...coreEnrichers, ...CONFIG.TextEditor.enrichers]) {
    for (const text of textsIn(root)) {
      for (const match of [...text.data.matchAll(pattern)].reverse()) {
        const element = await enricher(match, options);
        if (!element) continue;
        const found = text.splitText(match.index);
        found.splitText(match[0].length);
        found.replaceWith(element);
      }
    }
  }
  return root.innerHTML;
}
