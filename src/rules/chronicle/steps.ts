import { addressOf, type Answer } from "../core/answers";
import type { Change } from "../core/changes";
import type { Intent } from "../core/intent";
import { resolve } from "../core/resolve";
import type { Ruleset } from "../core/ruleset";
import type { Id, State } from "../core/state";
import { isFields } from "../replay/data";
import type { Scene } from "../replay/table";

/** An exchange that was applied and stands. */
export interface Deed {
  id: string;
  intent: Intent;
  answers: readonly Answer[];
  changes: readonly Change[];
}

const sorted = (_key: string, value: unknown) =>
  isFields(value) ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1))) : value;

export const same = (a: unknown, b: unknown) => JSON.stringify(a, sorted) === JSON.stringify(b, sorted);

/** No card records who was in the combat, so each step shows it by whom it seats. `last` are those in it at the end. */
function membersAt(ruleset: Ruleset, state: State, { changes }: Deed, last: readonly Id[]): readonly Id[] {
  const members = state.combat?.members ?? [];
  const opened = changes.find((change) => change.op === "round")?.to;
  const seated =
    opened?.entries.map(({ who }) => who) ??
    changes.flatMap((change) => (change.op === "entry" && change.to ? change.who : []));
  const isDown = (who: Id) => {
    const character = state.find(who);
    return !!character && !ruleset.isFit(state, character);
  };
  const touched = (who: Id) => changes.some((change) => "who" in change && change.who === who);
  const inside = new Set([...seated, ...members.filter((who) => !opened || isDown(who) || touched(who))]);
  return [...new Set([...members, ...last, ...seated])].filter((who) => inside.has(who) && state.find(who));
}

/** What must have changed around the rules, for this exchange to go as it did. */
export function sceneBefore(ruleset: Ruleset, state: State, deed: Deed, last: readonly Id[]): Scene | undefined {
  const members = membersAt(ruleset, state, deed, last);
  const time = deed.changes.find((change) => change.op === "time")?.from ?? state.time;
  const scene = { ...(!same(members, state.combat?.members) && { members }), ...(time !== state.time && { time }) };
  return Object.keys(scene).length ? scene : undefined;
}

const isShort = (answer: Answer) => answer.type === "roll" && !answer.real && !answer.dice;

function written({ id, intent }: Deed, answers: readonly Answer[]) {
  const rolls = answers.flatMap((answer) =>
    answer.type === "roll" && isShort(answer) ? [[addressOf(answer), answer.shown] as const] : [],
  );
  const raw = answers.filter((answer) => !isShort(answer));
  return {
    ...intent,
    exchange: id,
    ...(rolls.length && { rolls: Object.fromEntries(rolls) }),
    ...(raw.length && { answers: raw }),
  };
}

/** An exchange as a step, with the fewest answers that give its result, and what the step does. */
export function stepOf(ruleset: Ruleset, state: State, deed: Deed) {
  const play = (answers: readonly Answer[]) => {
    const result = resolve(ruleset, state, { ...deed, answers });
    return "refusal" in result ? undefined : result;
  };
  const full = play(deed.answers);
  if (!full || full.needs.length) return { step: written(deed, deed.answers), changes: deed.changes, trace: [] };
  const plain = full.answers
    .filter(({ type }) => type !== "kept")
    .map((answer) => (answer.type === "roll" ? { ...answer, dice: undefined } : answer));
  const fresh = play(plain)?.answers ?? [];
  const stale = full.answers.filter((answer) => answer.type === "kept" && !fresh.some((each) => same(each, answer)));
  const enough = [plain, [...plain, ...stale]].find((answers) => {
    const result = play(answers);
    return same([result?.trace, result?.changes], [full.trace, full.changes]);
  });
  return { step: written(deed, enough ?? full.answers), changes: full.changes, trace: full.trace };
}
