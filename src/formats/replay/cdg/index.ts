import { cdg } from "../../../rules/cdg";
import type { CdgCharacter } from "../../../rules/cdg/character";
import { isDown } from "../../../rules/cdg/character/vitals";
import { scoreKey } from "../../../rules/cdg/checks";
import type { CdgState } from "../../../rules/cdg/define";
import { moraleReader } from "../../../rules/cdg/morale";
import type { CdgSettings } from "../../../rules/cdg/settings";
import { isCdgVehicle, isStopped } from "../../../rules/cdg/vehicles/vehicle";
import { penaltyTerms } from "../../../rules/cdg/wounds/penalty";
import { totalOf } from "../../../rules/dice/dice";
import { valueOf } from "../../../rules/dice/sum";
import { type Line, outcomeOf } from "../../../rules/engine/trace";
import { allTurns } from "../../../rules/shared/turns/turn-order";
import { aliasesOf } from "../../../rules/state/items";
import { marksOf } from "../../../rules/state/state";
import type { Facts, ReplayAdapter } from "../adapter";
import { readCharacter, requireValidChainOfCommand } from "./cast";
import { contestFacts, dueFacts, targetFacts } from "./facts";

function stateFacts(state: CdgState): Facts {
  const moraleOf = moraleReader(state);
  const standing = allTurns(state)
    .flatMap(({ who }) => state.find(who) ?? [])
    .filter((each) => !isDown(each));
  const facts: Facts = { order: standing.map(({ name }) => name) };
  for (const character of state.everyone()) {
    const { id, life, blows, items } = character;
    if (isCdgVehicle(character)) {
      Object.assign(facts, { [`${id}.structure`]: character.structure, [`${id}.is.stopped`]: isStopped(character) });
      continue;
    }
    facts[`${id}.life`] = life;
    facts[`${id}.blows`] = blows;
    facts[`${id}.wounds`] = marksOf(character, "wound").map(({ severity }) => severity);
    facts[`${id}.penalty`] = valueOf(penaltyTerms(state, character));
    facts[`${id}.morale`] = moraleOf(character).value;
    const held = cdg.conditions.statusesOf(state, character);
    for (const kind of cdg.conditions.statuses)
      facts[`${id}.is.${kind.id}`] = held.some((status) => status.id === kind.id);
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

export const cdgAdapter: ReplayAdapter<CdgCharacter, CdgSettings> = {
  ruleset: cdg,
  character: readCharacter,
  step: (fields) => ({ intent: fields, answers: [] }),
  facts(state, trace, changes = []) {
    // The cast is built one by one, so this is the first sight of it whole.
    requireValidChainOfCommand(state);
    return {
      ...stateFacts(state),
      ...checkFacts(trace),
      ...targetFacts(trace),
      ...contestFacts(trace),
      ...dueFacts(changes),
    };
  },
};
