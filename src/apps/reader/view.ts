import type { StatBlock } from "../../formats/stat-blocks/stat-block";
import { reviewNotesOf, summaryOf, type SummaryRow } from "../../formats/stat-blocks/summary";
import { activeRuleset, activeSettings } from "../../models/settings";
import { localize, t } from "../../platform/language";

export const fitsWorld = ({ ruleset }: StatBlock) => ruleset === activeRuleset().id;

const entryView = ({ label, value }: SummaryRow) => ({ label: localize(label), value: localize(value) });

export function statBlockView(reading: StatBlock) {
  const name = reading.name || t("reader.unnamed");
  if (!fitsWorld(reading)) {
    const rulesets = { theirs: t(`rulesets.${reading.ruleset}`), ours: t(`rulesets.${activeRuleset().id}`) };
    return { name, refusal: t("reader.refused.otherRuleset", rulesets) };
  }
  const { primary, groups } = summaryOf(reading, activeSettings());
  return {
    name,
    primary: primary.map(entryView),
    groups: groups.map(({ title, entries }) => ({ title: localize(title), entries: entries.map(entryView) })),
    remarks: reviewNotesOf(reading).map((remark) => localize(remark)),
  };
}
