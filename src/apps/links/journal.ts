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
