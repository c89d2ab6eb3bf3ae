import { d6 } from "../../../rules/d6";
import type { D6Character } from "../../../rules/d6/character";
import { defenceOf, isHelpless, postureOf } from "../../../rules/d6/defence/defence";
import type { D6State } from "../../../rules/d6/define";
import { type D6Vehicle, handlingOf, hasDamage, isD6Vehicle } from "../../../rules/d6/vehicles/vehicle";
import { canAct, woundLevel } from "../../../rules/d6/wounds/wounds";
import { valueOf } from "../../../rules/dice/sum";
import { type Line, outcomeOf, type RollLine, type TestLine } from "../../../rules/engine/trace";
import { turnsToCome, unspentSlots } from "../../../rules/shared/turns/turn-order";
import { formatCode } from "../../../rules/state/text";
import type { Facts } from "../adapter";

const vehicleFacts = (state: D6State, vehicle: D6Vehicle): Facts => ({
  defence: valueOf(defenceOf(state, vehicle)),
  handling: formatCode(valueOf(handlingOf(state, vehicle))),
  "is.outOfControl": hasDamage(vehicle, "outOfControl"),
  "is.destroyed": hasDamage(vehicle, "destroyed"),
});

function characterFacts(state: D6State, character: D6Character): Facts {
  if (isD6Vehicle(character)) return vehicleFacts(state, character);
  return {
    slots: canAct(state, character) ? unspentSlots(state, character.id) : [],
    defence: valueOf(defenceOf(state, character)),
    wounds: woundLevel(character) ?? "none",
    points: character.points,
    cojones: character.cojones,
    ...Object.fromEntries(d6.conditions.statuses.map(({ id, isActive }) => [`is.${id}`, isActive(state, character)])),
    "is.helpless": isHelpless(state, character),
    "is.crouched": ["crouched", "running"].includes(postureOf(character)),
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
  if (outcome === "onTarget" || outcome === "offTarget")
    return { difficulty: line.against.value, success: outcome === "onTarget" };
  if (outcome === "dodged" || outcome === "notDodged") return { [`hit${suffix}`]: outcome === "notDodged" };
  if (outcome !== "hit" && outcome !== "miss") return {};
  return { [`difficulty${suffix}`]: line.against.value, [`hit${suffix}`]: outcome === "hit" };
}

export function factsOf(state: D6State, trace: readonly Line[]): Facts {
  const facts: Facts = { order: [...turnsToCome(state, canAct)].map(({ entry, value }) => `${entry.name} ${value}`) };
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
