import type { Dialect, Facts } from "../core/dialect";
import { totalOf } from "../core/dice";
import { aliasesOf } from "../core/items";
import { allTurns } from "../core/order";
import { outcomeOf, type Line } from "../core/trace";
import { castMember, requireSoundCommand } from "./cast";
import type { CdgCharacter } from "./character";
import { scoreKey } from "./checks";
import type { CdgSettings } from "./figures";
import type { CdgState } from "./game";
import { cdg } from "./index";
import { moraleReader } from "./morale";
import { contestFacts } from "./contests";
import { dueFacts } from "./due";
import { statusesOf } from "./statuses";
import { isDown } from "./vitals";
import { marksOf } from "../core/state";
import { valueOf } from "../core/sum";
import { targetFacts } from "./shooting/facts";
import { penaltyTerms } from "./wounds/penalty";

function stateFacts(state: CdgState): Facts {
  const moraleOf = moraleReader(state);
  const standing = allTurns(state)
    .flatMap(({ who }) => state.find(who) ?? [])
    .filter((each) => !isDown(each));
  const facts: Facts = { order: standing.map(({ name }) => name) };
  for (const character of state.everyone()) {
    const { id, life, blows, items } = character;
    facts[`${id}.life`] = life;
    facts[`${id}.blows`] = blows;
    facts[`${id}.wounds`] = marksOf(character, "wound").map(({ severity }) => severity);
    facts[`${id}.penalty`] = valueOf(penaltyTerms(state, character));
    facts[`${id}.morale`] = moraleOf(character).value;
    const held = statusesOf(state, character);
    for (const kind of cdg.statusKinds) facts[`${id}.is.${kind.id}`] = held.some((status) => status.id === kind.id);
    for (const [alias, { melee, jammed }] of aliasesOf(items.filter((item) => item.type === "cdgWeapon"))) {
      if (!melee) facts[`${id}.${alias}.jammed`] = jammed;
    }
  }
  return facts;
}

/** A check is a roll and the test that follows it. */
function checkFacts(trace: readonly Line[]): Facts {
  const facts: Facts = {};
  trace.forEach((roll, index) => {
    const test = trace[index + 1];
    if (roll.type !== "roll" || test?.type !== "test" || test.key !== scoreKey(roll.key)) return;
    facts[`${roll.who}.${roll.key}.modifier`] = roll.total.value - totalOf(roll.dice, roll.shown);
    facts[`${roll.who}.${roll.key}.grade`] = outcomeOf(test);
  });
  return facts;
}

export const cdgDialect: Dialect<CdgCharacter, CdgSettings> = {
  ruleset: cdg,
  character: castMember,
  step: (fields) => ({ intent: fields, answers: [] }),
  facts(state, trace) {
    // The cast is built one by one, so this is the first sight of it whole.
    requireSoundCommand(state);
    return {
      ...stateFacts(state),
      ...checkFacts(trace),
      ...targetFacts(trace),
      ...contestFacts(state, trace),
      ...dueFacts(state, trace),
    };
  },
};
