import type { Facts } from "../../core/dialect";
import { turnsToCome, unspentSlots } from "../../core/order";
import { valueOf } from "../../core/sum";
import { outcomeOf, type Line, type RollLine, type TestLine } from "../../core/trace";
import { formatCode } from "../../core/words";
import type { D6Character } from "../character";
import { defenceOf, isHelpless, isSurprised } from "../defence";
import type { D6State } from "../game";
import { isFit, isScratched, woundLevel } from "../wounds";

const STATUSES = { scratched: isScratched, surprised: isSurprised, helpless: isHelpless };

function characterFacts(state: D6State, character: D6Character): Facts {
  return {
    slots: isFit(state, character) ? unspentSlots(state, character.id) : [],
    defence: valueOf(defenceOf(state, character)),
    wounds: woundLevel(character) ?? "none",
    points: character.points,
    cojones: character.cojones,
    ...Object.fromEntries(Object.entries(STATUSES).map(([id, holds]) => [`is.${id}`, holds(state, character)])),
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
