import type { Facts } from "../../core/dialect";
import { turnsToCome, unspentSlots } from "../../core/order";
import { valueOf } from "../../core/sum";
import { outcomeOf, type Line, type RollLine, type TestLine } from "../../core/trace";
import { formatCode } from "../../core/words";
import type { D6Character } from "../character";
import { defenceOf, isHelpless } from "../defence";
import type { D6State } from "../game";
import { postureOf } from "../postures";
import { STATUSES } from "../statuses";
import { isFit, woundLevel } from "../wounds";

const AS_ON_TOKENS = [
  "scratched",
  "stunned",
  "unconscious",
  "surprised",
  "prone",
  "holding",
  "held",
  "pinned",
  "locked",
];
const SHOWN = STATUSES.filter(({ id }) => AS_ON_TOKENS.includes(id));

function characterFacts(state: D6State, character: D6Character): Facts {
  return {
    slots: isFit(state, character) ? unspentSlots(state, character.id) : [],
    defence: valueOf(defenceOf(state, character)),
    wounds: woundLevel(character) ?? "none",
    points: character.points,
    cojones: character.cojones,
    "is.helpless": isHelpless(state, character),
    "is.crouched": ["crouched", "running"].includes(postureOf(character)),
    ...Object.fromEntries(SHOWN.map((status) => [`is.${status.id}`, status.holds(state, character)])),
  };
}

const rollFacts = ({ key, pool, total }: RollLine): Facts => ({
  ...(pool && { [`${key}.pool`]: formatCode(pool.value) }),
  [`${key}.total`]: total.value,
});

function testFacts(line: TestLine): Facts {
  const outcome = outcomeOf(line);
  const suffix = line.key.replace(/^\D+/, "");
  if (outcome === "success" || outcome === "failure") return { success: outcome === "success" };
  if (outcome === "dodged" || outcome === "notDodged") return { [`hit${suffix}`]: outcome === "notDodged" };
  if (outcome !== "hit" && outcome !== "miss") return {};
  return { [`difficulty${suffix}`]: line.against.value, [`hit${suffix}`]: outcome === "hit" };
}

export function factsOf(state: D6State, trace: readonly Line[]): Facts {
  const facts: Facts = { order: [...turnsToCome(state, isFit)].map(({ entry, value }) => `${entry.name} ${value}`) };
  const add = (who: string, more: Facts) => {
    for (const [name, fact] of Object.entries(more)) facts[`${who}.${name}`] = fact;
  };
  for (const character of state.everyone()) add(character.id, characterFacts(state, character));
  for (const line of trace) {
    if (line.type === "roll") add(line.who, rollFacts(line));
    if (line.type === "test") add(line.who, testFacts(line));
  }
  return facts;
}
