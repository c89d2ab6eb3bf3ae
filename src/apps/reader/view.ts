import { activeRuleset, activeSettings } from "../../models/settings";
import { spoken, t } from "../../platform/language";
import type { Reading } from "../../rules/reader/reading";
import { remarksOf, summaryOf, type Entry } from "../../rules/reader/summary";

export const fitsWorld = ({ ruleset }: Reading) => ruleset === activeRuleset().id;

const entryView = ({ label, value }: Entry) => ({ label: spoken(label), value: spoken(value) });

export function readingView(reading: Reading) {
  const name = reading.name || t("reader.unnamed");
  if (!fitsWorld(reading)) {
    const rulesets = { theirs: t(`rulesets.${reading.ruleset}`), ours: t(`rulesets.${activeRuleset().id}`) };
    return { name, refusal: t("reader.refused.otherRuleset", rulesets) };
  }
  const { primary, groups } = summaryOf(reading, activeSettings());
  return {
    name,
    primary: primary.map(entryView),
    groups: groups.map(({ title, entries }) => ({ title: spoken(title), entries: entries.map(entryView) })),
    remarks: remarksOf(reading).map((remark) => spoken(remark)),
  };
}
