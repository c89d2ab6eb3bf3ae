import { formatDice } from "../src/rules/core/dice";
import type { Sum } from "../src/rules/core/sum";
import { i18n } from "../src/rules/core/text";
import type { Line, RollLine } from "../src/rules/core/trace";
import { worded } from "./language";

/** A number with its parts, where it has several. */
function explained({ unit, value, terms }: Sum): string {
  const amount = (number: number) => worded(unit === "code" ? { code: number } : number);
  const parts = terms
    .filter((term) => term.value)
    .map((term) => `${worded(term.label ?? i18n(term.id))} ${amount(term.value)}`);
  return parts.length > 1 ? `${amount(value)} (${parts.join(", ")})` : amount(value);
}

function rollText({ by, title, pool, dice, shown, total, tags = [] }: RollLine): string {
  const faces = typeof shown === "number" ? "" : ` [${shown.join(" ")}]`;
  const thrown = pool?.unit === "code" ? explained(pool) : formatDice(dice);
  return [`${by} · ${worded(title)}: ${thrown}${faces} → ${explained(total)}`, ...tags.map(worded)].join(" · ");
}

/** What a card would show, in one line of plain text. A button has none. */
export function lineText(line: Line): string[] {
  switch (line.type) {
    case "roll":
      return [rollText(line)];
    case "test": {
      const result = line.result ? `${explained(line.result)} ${worded(i18n("cli.replay.against"))} ` : "";
      return [`  ${worded(line.title)}: ${result}${explained(line.against)} → ${worded(line.outcome)}`];
    }
    case "note":
      return [line.sum ? `${worded(line.text)} [${explained(line.sum)}]` : worded(line.text)];
    case "track": {
      const stops = line.rows.flatMap(({ stop }) => line.stops[stop] ?? []);
      return [`${worded(line.title)}: ${stops.map(worded).join(" → ")}`];
    }
    case "offer":
      return [];
  }
}
