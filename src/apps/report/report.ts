import { plotOf } from "../../formats/report/plot";
import { exchangeAt } from "../../models/messages";
import { activeRuleset } from "../../models/world/settings";
import { asInertHtml, t } from "../../platform/language";
import { warn } from "../../platform/notifications";
import { ignoreRepeats } from "../../platform/dom";
import { derivedId } from "../../rules/state/ids";
import { cardsInEffect, type FightCard, fightOfCardOrLatest } from "../forum-post/fight";
import { type ReportSection, sectionsOf } from "./sections";

/** Foundry's number for an entry that anybody may read. */
const OBSERVER = 2 as CONST.DOCUMENT_OWNERSHIP_LEVELS;

function sectionHtml({ heading, title, lines, curves }: ReportSection): string {
  const items = lines.map(
    ({ text, result }) => `<li>${asInertHtml(text)}${result ? ` → <strong>${asInertHtml(result)}</strong>` : ""}</li>`,
  );
  // A picture, since the editor and the server keep no inline SVG.
  const plot =
    curves && `<p><img src="data:image/svg+xml,${encodeURIComponent(plotOf(curves))}" alt="${t("report.plot")}"></p>`;
  return [
    heading && `<h2>${asInertHtml(heading)}</h2>`,
    title && `<h3>${asInertHtml(title)}</h3>`,
    plot,
    `<ul>${items.join("")}</ul>`,
  ]
    .filter(Boolean)
    .join("\n");
}

/** Makes the journal entry of a report. Its last line has the links that copy it, and that lead to the award. */
export function createReport(id: string, name: string, sections: readonly ReportSection[]) {
  const links = `<p>@Report[${id}]{${t("report.copy")}} @Award[party]{${t(`${activeRuleset().id}.award.title`)}}</p>`;
  const content = [...sections.map(sectionHtml), links].join("\n");
  const report = [{ heading: name, lines: [] }, ...sections.map(({ curves, ...section }) => section)];
  return JournalEntry.create(
    {
      _id: id,
      name,
      ownership: { default: OBSERVER },
      flags: { asalto: { report } },
      pages: [{ name, type: "text", text: { content } }],
    },
    { keepId: true },
  );
}

/** The cards of the mission that a card of awards closes or, with none, those since the last award. */
function cardsOfMission(closing?: string): FightCard[] {
  const all = cardsInEffect();
  const before = closing
    ? all.slice(
        0,
        all.findIndex(({ id }) => id === closing),
      )
    : all;
  return before.slice(before.findLastIndex(({ exchange }) => exchange.intent.do === "award") + 1);
}

function cardsOfFight(ending: string): FightCard[] {
  const { cards } = fightOfCardOrLatest(ending);
  return cards.slice(0, cards.findIndex(({ id }) => id === ending) + 1);
}

/** Writes and opens the report of the fight or mission that a card ends or, with none, of the present mission. */
export async function writeReport(card?: string): Promise<void> {
  const isFight = exchangeAt(card ?? "")?.intent.do === "endCombat";
  const cards = card && isFight ? cardsOfFight(card) : cardsOfMission(card);
  const sections = sectionsOf(cards);
  if (!sections.length) return warn(t("report.empty"));
  // The same report is written once, so that a second click keeps what the GM has added to it.
  const id = derivedId("report", cards[0]?.id ?? "", String(isFight), JSON.stringify(sections));
  const name = t(isFight ? "report.fightName" : "report.missionName", {
    date: new Date().toLocaleString(game.i18n.lang, { dateStyle: "medium", timeStyle: "short" }),
  });
  await ignoreRepeats(id, async () =>
    (game.journal.get(id) ?? (await createReport(id, name, sections)))?.sheet?.render(true),
  );
}
