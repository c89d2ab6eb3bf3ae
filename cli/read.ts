import { readStatBlocks } from "../src/formats/stat-blocks";
import type { StatBlock } from "../src/formats/stat-blocks/stat-block";
import { reviewNotesOf, summaryOf, type SummaryRow } from "../src/formats/stat-blocks/summary";
import { catchRefusal } from "../src/rules/core/refusal";
import { i18n } from "../src/rules/core/text";
import type { Command } from "./arguments";
import { misused } from "./failure";
import { worded } from "./language";
import { printable, write } from "./output";
import { readText } from "./read-text";

const asData = ({ name, ruleset, values, other, weapons, armour, unread, warnings: doubts }: StatBlock) => ({
  name,
  ruleset,
  values: Object.fromEntries(values),
  other: Object.fromEntries(other),
  weapons: weapons.map((weapon) => ({ name: weapon.name, damage: weapon.dice })),
  ...(armour.length && { armour: armour.map((each) => ({ name: each.name, protection: each.dice })) }),
  unread,
  ...(doubts.length && { doubts: doubts.map(worded) }),
});

const listed = (entries: SummaryRow[]) =>
  entries.map(({ label, value }) => `${worded(label)} ${worded(value)}`).join(", ");

function asText(reading: StatBlock): string {
  const { primary, groups } = summaryOf(reading);
  return [
    `${reading.name || worded(i18n("reader.unnamed"))} (${worded(i18n(`rulesets.${reading.ruleset}`))})`,
    listed(primary),
    ...groups.map(({ title, entries }) => `${worded(title)}: ${listed(entries)}`),
    ...reviewNotesOf(reading).map((remark) => `! ${worded(remark)}`),
  ].join("\n  ");
}

export const read: Command = {
  options: { json: { type: "boolean" } },
  takesFile: true,
  async run({ file, options }) {
    const text = await readText(file);
    const readings = catchRefusal(() => readStatBlocks(text));
    if ("refusal" in readings)
      misused(i18n("replay.placed", { place: { text: file }, cause: readings.refusal.reason }));
    const json = options.json !== undefined;
    await write(
      `${json ? JSON.stringify(readings.map(asData), null, 2) : printable(readings.map(asText).join("\n\n"))}\n`,
    );
    return 0;
  },
};
