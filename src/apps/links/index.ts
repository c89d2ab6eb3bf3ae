import { closest } from "../../platform/dom";
import { showErrors } from "../../platform/notifications";
import { copyReport } from "../forum-post/forum-post";
import { beginForParty } from "../party/party";
import { assignMacro, draggedAction } from "./hotbar";
import { INLINE_LINK_ENRICHER, openRules } from "./journal";
import { beginFromLink } from "./saved-intent";

/** One listener serves every link: enriched text is passed on as markup, which keeps no listeners. */
function followLink(event: Event): void {
  const link = closest(event.target, "a[data-asalto-link]");
  if (!link || event.defaultPrevented) return;
  event.preventDefault();
  const { asaltoLink: kind, subject = "", amount } = link.dataset;
  if (kind === "rule") showErrors(openRules(subject));
  else if (kind === "report") showErrors(copyReport(subject));
  else if (kind === "award") beginForParty("award", event);
  else beginFromLink({ kind, subject, amount }, event);
}

const followOnEnter = (event: KeyboardEvent) => event.key === "Enter" && !event.repeat && followLink(event);

function listenForLinks(element: HTMLElement): void {
  element.addEventListener("click", followLink);
  element.addEventListener("keydown", followOnEnter);
}

export function registerLinks(): void {
  (CONFIG.TextEditor.enrichers as unknown[]).push(INLINE_LINK_ENRICHER);
  listenForLinks(document.body);
  // An application keeps its listeners when it is detached.
  Hooks.on("renderApplicationV2", ({ element }) => listenForLinks(element));
  Hooks.on("hotbarDrop", (_bar, data, slot) => {
    const action = draggedAction(data);
    if (action) showErrors(assignMacro(action, Number(slot)));
    return !action;
  });
}
