import { reportErrors } from "../../platform/notifications";
import { assignMacro, draggedAction } from "./hotbar";
import { INLINE_LINK_ENRICHER } from "./inline";
import { openRules } from "./journal";
import { beginFromLink } from "./saved-intent";

/** One listener serves every link: enriched text is passed on as markup, which keeps no listeners. */
function followLink(event: Event): void {
  const link = event.target instanceof Element && event.target.closest<HTMLElement>("a[data-asalto-link]");
  if (!link) return;
  event.preventDefault();
  const { asaltoLink: kind, subject = "", amount } = link.dataset;
  if (kind === "rule") reportErrors(openRules(subject));
  else beginFromLink({ kind, subject, amount }, event);
}

export function registerLinks(): void {
  (CONFIG.TextEditor.enrichers as unknown[]).push(INLINE_LINK_ENRICHER);
  document.addEventListener("click", followLink);
  document.addEventListener("keydown", (event) => event.key === "Enter" && !event.repeat && followLink(event));
  Hooks.on("hotbarDrop", (_bar, data, slot) => {
    const action = draggedAction(data);
    if (action) reportErrors(assignMacro(action, Number(slot)));
    return !action;
  });
}
