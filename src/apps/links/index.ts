import { onHook } from "../../platform/documents";
import { reportErrors } from "../../platform/notifications";
import { draggedAction } from "./hotbar";
import { INLINE_LINK_ENRICHER } from "./inline";

export const openRules = async (rule?: string): Promise<unknown> => (await import("./journal")).openJournal(rule);

/** One listener serves every link: enriched text is passed on as markup, which keeps no listeners. */
function followLink(event: Event): void {
  const link = event.target instanceof Element && event.target.closest<HTMLElement>("a[data-asalto-link]");
  if (!link) return;
  event.preventDefault();
  const { asaltoLink: kind, subject = "", amount } = link.dataset;
  if (kind === "rule") reportErrors(openRules(subject));
  else
    reportErrors(
      import("./saved-intent").then(({ beginFromLink: startLink }) => startLink({ kind, subject, amount }, event)),
    );
}

export function registerLinks(): void {
  (CONFIG.TextEditor.enrichers as unknown[]).push(INLINE_LINK_ENRICHER);
  document.addEventListener("click", followLink);
  document.addEventListener("keydown", (event) => event.key === "Enter" && !event.repeat && followLink(event));
  onHook("hotbarDrop", (_bar: unknown, data: object, slot: number) => {
    const action = draggedAction(data);
    if (action) reportErrors(import("./hotbar").then(({ assignMacro }) => assignMacro(action, slot)));
    return !action;
  });
}
