import type { StatBlock } from "../../formats/stat-blocks/stat-block";
import { reviewNotesOf, summaryOf, type SummaryRow } from "../../formats/stat-blocks/summary";
import { activeRuleset, activeSettings } from "../../models/settings";
import { localizeText, t } from "../../platform/language";

export const fitsWorld = ({ ruleset }: StatBlock) => ruleset === activeRuleset().id;

const rowView = ({ label, value }: SummaryRow) => ({ label: localizeText(label), value: localizeText(value) });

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
    groups: groups.map(({ title, entries }) => ({ title: localizeText(title), entries: entries.map(rowView) })),
    remarks: reviewNotesOf(block).map((remark) => localizeText(remark)),
  };
}
