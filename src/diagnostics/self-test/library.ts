import { openRules } from "../../apps/links/journal";
import { createReport } from "../../apps/report/report";
import { activeRuleset } from "../../models/world";
import { t } from "../../platform/language";
import { ensure } from "./sandbox";
import { tryWindow } from "./windows";

export async function tryCompendia(): Promise<void> {
  const own = game.packs.filter(({ collection }) => collection.startsWith("asalto."));
  const contents = await Promise.all(own.map((pack): Promise<unknown[]> => pack.getDocuments()));
  ensure(contents.length && contents.every(({ length }) => length), "pack");
}

export async function tryRuleLink(): Promise<void> {
  const before: unknown[] = [...foundry.applications.instances.values()];
  const journal = await openRules(Object.values(activeRuleset().settingDefinitions)[0]?.rule);
  ensure(journal instanceof foundry.applications.api.ApplicationV2 && journal.rendered, "window");
  if (!before.includes(journal)) await journal.close({ animate: false });
}

/** Foundry must turn the text into a link, and a click on it must open the dialog. */
export async function tryInlineLink(): Promise<void> {
  const holder = Object.assign(document.createElement("div"), { hidden: true });
  const text = `@Check[${activeRuleset().skills[0]?.key}]`;
  holder.innerHTML = await foundry.applications.ux.TextEditor.implementation.enrichHTML(text);
  const link = holder.querySelector<HTMLElement>("a[data-asalto-link]");
  ensure(link, "link");
  document.body.append(holder);
  await tryWindow("asalto-dialog", () => link.click()).finally(() => holder.remove());
}

/** Foundry's server cleans a page's HTML, and must leave the plot in it. */
export async function tryReport(): Promise<void> {
  const name = t("selfTest.name");
  const section = { heading: name, lines: [], curves: [{ name, values: [50, 45] }] };
  const entry = await createReport(foundry.utils.randomID(), name, [section]);
  ensure(entry, "missing");
  const content = entry.pages.contents[0]?.text.content;
  await entry.delete();
  ensure(content?.includes(name) && /<img[^>]* src="[^"]/.test(content), "report");
}
