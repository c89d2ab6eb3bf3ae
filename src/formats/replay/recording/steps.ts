import { addressOf, identityOf, type Answer } from "../../../rules/core/answers";
import type { Change } from "../../../rules/core/changes";
import type { Intent } from "../../../rules/core/intent";
import { lastCommitOrder, type DeclaredExchange, type LaterCommit } from "../../../rules/core/moment";
import { resolve } from "../../../rules/core/resolve";
import type { Ruleset } from "../../../rules/core/ruleset";
import { same } from "../../../rules/core/same";
import type { Id, State } from "../../../rules/core/state";
import type { WorldChange } from "../playback/host";

/** One commit of an exchange that stands: its first, or an answer or a correction that came later. */
export interface RecordedCommit {
  id: string;
  intent: Intent;
  /** Those that came with this commit. */
  answers: readonly Answer[];
  /** The first commit has all that the exchange has come to change, and the others have none. */
  changes: readonly Change[];
  /** The world's clock at the first commit. */
  time?: number;
  /** More is to come, or the card is open still. */
  open?: boolean;
}

/** An exchange as its card keeps it. */
export interface StoredExchange extends DeclaredExchange {
  answers: readonly Answer[];
  revisions: readonly LaterCommit[];
}

/** The commits of some exchanges, in the order in which they were made. Those of one card in a row count as one. */
export function commitsOf(exchanges: readonly StoredExchange[]): RecordedCommit[] {
  const commits = exchanges
    .flatMap((exchange) => [exchange, ...exchange.revisions].map(({ order }) => ({ order, exchange })))
    .toSorted((a, b) => a.order - b.order)
    .filter(({ exchange }, index, all) => all[index + 1]?.exchange !== exchange);
  const reached = new Map<StoredExchange, number>();
  return commits.map(({ order, exchange }) => {
    const { id, intent, revisions, changes, sequels, needs, moment } = exchange;
    const before = reached.get(exchange);
    reached.set(exchange, order);
    const given = new Map(revisions.flatMap((commit) => commit.answers.map((answer) => [answer, commit.order])));
    const answers = exchange.answers.filter((answer) => {
      const at = given.get(identityOf(answer)) ?? exchange.order;
      return at > (before ?? 0) && at <= order;
    });
    const open = order < lastCommitOrder(exchange) || needs.length > 0;
    const first = { changes: [...changes, ...sequels], time: moment?.time };
    return { id, intent, answers, ...(before ? { changes: [] } : first), ...(open && { open }) };
  });
}

/** No card records who was in the combat, so each step shows it by whom it seats. `last` are those in it at the end. */
function membersAt(ruleset: Ruleset, state: State, { changes }: RecordedCommit, last: readonly Id[]): readonly Id[] {
  const members = state.combat?.members ?? [];
  const opened = changes.find((change) => change.op === "round")?.to;
  const seated =
    opened?.entries.map(({ who }) => who) ??
    changes.flatMap((change) => (change.op === "entry" && change.to ? change.who : []));
  const isDown = (who: Id) => {
    const character = state.find(who);
    return !!character && !ruleset.canAct(state, character);
  };
  const touched = (who: Id) => changes.some((change) => "who" in change && change.who === who);
  const inside = new Set([...seated, ...members.filter((who) => !opened || isDown(who) || touched(who))]);
  return [...new Set([...members, ...last, ...seated])].filter((who) => inside.has(who) && state.find(who));
}

/** What must have changed around the rules, for this exchange to go as it did. */
export function sceneBefore(
  ruleset: Ruleset,
  state: State,
  deed: RecordedCommit,
  last: readonly Id[],
): WorldChange | undefined {
  const members = membersAt(ruleset, state, deed, last);
  const clock = deed.time ?? deed.changes.find((change) => change.op === "time")?.from ?? state.time;
  const scene = { ...(!same(members, state.combat?.members) && { members }), ...(clock !== state.time && { clock }) };
  return Object.keys(scene).length ? scene : undefined;
}

const isShort = (answer: Answer) => answer.type === "roll" && !answer.real && !answer.dice;

function written(answers: readonly Answer[]) {
  const rolls = answers.flatMap((answer) =>
    answer.type === "roll" && isShort(answer) ? [[addressOf(answer), answer.shown] as const] : [],
  );
  const raw = answers.filter((answer) => !isShort(answer));
  return { ...(rolls.length && { rolls: Object.fromEntries(rolls) }), ...(raw.length && { answers: raw }) };
}

/** The fewest answers that give the result of an exchange that was played at once. */
function fewestAnswers(ruleset: Ruleset, state: State, deed: RecordedCommit): readonly Answer[] {
  const play = (answers: readonly Answer[]) => {
    const result = resolve(ruleset, state, { ...deed, answers });
    return "refusal" in result ? undefined : result;
  };
  const full = play(deed.answers);
  if (!full || full.needs.length) return deed.answers;
  const plain = full.answers
    .filter(({ type }) => type !== "kept")
    .map((answer) => (answer.type === "roll" ? { ...answer, dice: undefined } : answer));
  const fresh = play(plain)?.answers ?? [];
  const stale = full.answers.filter((answer) => answer.type === "kept" && !fresh.some((each) => same(each, answer)));
  const enough = [plain, [...plain, ...stale]].find((answers) => {
    const result = play(answers);
    return same([result?.trace, result?.changes], [full.trace, full.changes]);
  });
  return enough ?? full.answers;
}

/** Time passes for the whole cast of a replay, but for those who were left out of it at the table. */
function intentOf(state: State, { intent, changes }: RecordedCommit): Intent {
  const lived = intent.do === "wait" ? changes.find((change) => change.op === "time")?.lived : undefined;
  const except = lived && state.everyone().flatMap(({ id }) => (lived.includes(id) ? [] : id));
  return except ? { ...intent, except: except.length ? except : undefined } : intent;
}

/** A commit as a step, and the answers to play it with. `answering` is the step that declared its exchange, if another did. */
export function stepOf(ruleset: Ruleset, state: State, deed: RecordedCommit, answering?: number) {
  const intent = intentOf(state, deed);
  const answers = deed.open || answering ? deed.answers : fewestAnswers(ruleset, state, { ...deed, intent });
  const head = answering ? { do: "answer", step: answering } : { ...intent, exchange: deed.id };
  return { step: { ...head, ...(deed.open && { open: "all" }), ...written(answers) }, intent, answers };
}
