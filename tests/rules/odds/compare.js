import { outcomeOf } from "../../../src/rules/engine/trace";
import { randomFrom } from "../../support/random-play.js";
import { rememberingResolver } from "./resolver.js";

export { SITUATIONS } from "./situations.js";

const lastPart = ({ key }) => key.slice(key.lastIndexOf(".") + 1);
const testIn = (trace, who, key) => trace.find((line) => line.type === "test" && line.who === who && line.key === key);
const verdictIn = (trace, who, key) => trace.find(({ verdict }) => verdict?.who === who && verdict.key === key);
const noted = (trace, who, key) => trace.some((line) => line.who === who && line.text?.key === key);

function readD6(trace, { who, key }, { at }) {
  if (key === "stray") return { chance: noted(trace, who, "d6.note.friendlyFire") };
  const wound = verdictIn(trace, key === "opposed" ? at : who, key.endsWith("2") ? "wound2" : "wound");
  const result = wound?.text.params.result;
  const chance = key === "damage" ? !!wound : testIn(trace, who, key)?.tone === "good";
  return { chance, outcomes: result ? lastPart(result) : wound ? "none" : "miss" };
}

function readCdg(trace, { who, key }, { by, mode }) {
  if (key === "winner") {
    const winner = verdictIn(trace, who, key).who;
    return { chance: winner === who, outcomes: winner ?? "nobody" };
  }
  const shot = key === "shot";
  const test =
    shot && mode !== "spread" ? testIn(trace, by, "attack.score") : testIn(trace, who, shot ? key : `${key}.score`);
  const wound = verdictIn(trace, who, "wound")?.text.params.wound;
  const wounds = noted(trace, who, "cdg.note.dies") ? "dead" : wound && lastPart(wound);
  return { chance: test?.tone === "good", outcomes: test && outcomeOf(test), wounds };
}

const READERS = { d6: readD6, cdg: readCdg };

/** Every chance that a row of odds states, with what a card must say for it to have come true. */
function claimsOf(row) {
  const shares = ["outcomes", "wounds"].flatMap((part) =>
    (row[part] ?? []).map(({ id, chance }) => ({ part, value: id, chance })),
  );
  return [{ part: "chance", value: true, chance: row.chance }, ...shares].map((claim) => ({ ...claim, count: 0 }));
}

/** Each calculated chance of a situation, beside how often the cards of `count` real resolutions showed it. */
export function compare({ build }, count, seed) {
  const { ruleset, state, intent, odds } = build();
  const rows = odds.map((row) => ({ row, claims: claimsOf(row) }));
  const claimsMet = ({ trace }) =>
    rows.flatMap(({ row, claims }) => {
      const seen = READERS[ruleset.id](trace, row, intent);
      return claims.filter(({ part, value }) => seen[part] === value);
    });
  const next = rememberingResolver(ruleset, state, intent, randomFrom(seed), claimsMet);
  for (let done = 0; done < count; done++) for (const claim of next()) claim.count++;
  return rows.flatMap(({ row, claims }) =>
    claims.map(({ part, value, chance, count: times }) => ({
      name: `${row.who}.${row.key} ${part}: ${value}`,
      chance,
      gap: Math.abs(times / count - chance),
    })),
  );
}
