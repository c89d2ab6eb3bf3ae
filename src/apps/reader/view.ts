import type { StatBlock } from "../../formats/stat-blocks/stat-block";
import { reviewNotesOf, summaryOf, type SummaryRow } from "../../formats/stat-blocks/summary";
import { activeRuleset, activeSettings } from "../../models/settings";
import { localize, t } from "../../platform/language";

export const fitsWorld = ({ ruleset }: StatBlock) => ruleset === activeRuleset().id;

const rowView = ({ label, value }: SummaryRow) => ({ label: localize(label), value: localize(value) });

export function statBlockView(block: StatBlock) {
  const name = block.name || t("reader.unnamed");
  if (!fitsWorld(block)) {
    const rulesets = { theirs: t(`rulesets.${block.ruleset}`), ours: t(`rulesets.${activeRuleset().id}`) };
    return { name, refusal: t("reader.refused.otherRuleset", rulesets) };
  }
  const { primary, groups } = summaryOf(block, activeSettings());
  return {
    name,
    primary: primary.map(rowView),
    groups: groups.map(({ title, entries }) => ({ title: localize(title), entries: entries.map(rowView) })),
    remarks: reviewNotesOf(block).map((remark) => localize(remark)),
  };
}
