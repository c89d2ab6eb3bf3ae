const ICONS: Readonly<Record<string, string>> = { Check: "dice", Morale: "flag", Award: "medal", Report: "copy" };

/** `@Check[skill|difficulty]{label}`, `@Morale[event]{label}` and a report's two links, in journals and chat. */
export const INLINE_LINK_ENRICHER = {
  id: "asalto-link",
  pattern: /@(Check|Morale|Award|Report)\[([^\]|]{1,200})(?:\|([^\]]{0,200}))?\](?:\{([^}]+)\})?/g,
  enricher([, kind = "", subject = "", amount = "", label = subject]: RegExpMatchArray): Promise<HTMLElement> {
    const usable = kind === "Check" || kind === "Report" || game.user.isGM;
    const element = Object.assign(document.createElement(usable ? "a" : "span"), {
      textContent: usable || kind !== "Award" ? label : "",
    });
    if (usable) {
      Object.assign(element, { className: "asalto-inline", role: "button", tabIndex: 0 });
      Object.assign(element.dataset, {
        asaltoLink: kind.toLowerCase(),
        subject: subject.trim(),
        amount: amount.trim(),
      });

      element.insertAdjacentHTML("afterbegin", `<i class="fa-solid fa-${ICONS[kind]}" aria-hidden="true"></i>`);
    }
    return Promise.resolve(element);
  },
};

import { activeRuleset } from "../../models/world/settings";
import { t } from "../../platform/language";
import { warn } from "../../platform/notifications";
import { derivedId } from "../../rules/state/ids";

interface Journal {
  pages: { has(id: string): boolean };
  sheet: { render(options: object): unknown };
}

/** Opens the rules in play in the user's language, at one rule's page if it has one. */
export async function openRules(rule?: string): Promise<unknown> {
  const edition = [activeRuleset().id, game.i18n.lang === "es" ? "es" : "en"];
  const uuid = `Compendium.asalto.rules.JournalEntry.${derivedId("rules", ...edition)}`;
  const entry = await (fromUuid as (uuid: string) => Promise<unknown>)(uuid);
  if (!entry) return warn(t("links.noRules"));
  const { pages, sheet } = entry as Journal;
  const pageId = derivedId("rule", ...edition, rule ?? "");
  return sheet.render({ force: true, ...(pages.has(pageId) && { pageId }) });
}
