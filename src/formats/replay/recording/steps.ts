import { addressOf, identityOf, type Answer } from "../../../rules/core/answers";
import type { Change } from "../../../rules/core/changes";
import type { Intent } from "../../../rules/core/intent";
import { lastCommitOrder, type DeclaredExchange, type LaterCommit } from "../../../rules/core/moment";
import { resolve } from "../../../rules/core/resolve";
import type { Ruleset } from "../../../rules/core/ruleset";
import { same } from "../../../rules/core/same";
import type { Id, State } from "../../../rules/core/state";
import type { WorldChange } from "../playback/host";

/** One commit of an applied exchange: its first, or a later answer or correction. */
export interface RecordedCommit {
  id: string;
  intent: Intent;
  /** Those that came with this commit. */
  answers: readonly Answer[];
  /** The first commit carries all of the exchange's final changes, and the others none. */
  changes: readonly Change[];
  /** The world's clock at the first commit. */
  time?: number;
  /** A later commit follows, or the card is still open. */
  open?: boolean;
}

/** An exchange as its card stores it. */
export interface StoredExchange extends DeclaredExchange {
  answers: readonly Answer[];
  revisions: readonly LaterCommit[];
}

/** The commits of some exchanges, in the order in which they were made. Those of one card in a row count as one. */
export function commitsOf(exchanges: readonly StoredExchange[]): RecordedCommit[] {
  const inOrder = exchanges
    .flatMap((exchange) => [exchange, ...exchange.revisions].map(({ order }) => ({ order, exchange })))
    .toSorted((a, b) => a.order - b.order)
    .filter(({ exchange }, index, all) => all[index + 1]?.exchange !== exchange);
  const reached = new Map<StoredExchange, number>();
  return inOrder.map(({ order, exchange }) => {
    const { id, intent, revisions, changes, sequels, needs, moment } = exchange;
    const before = reached.get(exchange);
    reached.set(exchange, order);
    const given = new Map(revisions.flatMap((commit) => commit.answers.map((answer) => [answer, commit.order])));
    const answers = exchange.answers.filter((answer) => {
      const givenAt = given.get(identityOf(answer)) ?? exchange.order;
      return givenAt > (before ?? 0) && givenAt <= order;
    });
    const open = order < lastCommitOrder(exchange) || needs.length > 0;
    const first = { changes: [...changes, ...sequels], time: moment?.time };
    return { id, intent, answers, ...(before ? { changes: [] } : first), ...(open && { open }) };
  });
}

/** No card records who was in the combat, so this infers it from the round's entries. `last` are the final members. */
function membersAt(ruleset: Ruleset, state: State, { changes }: RecordedCommit, last: readonly Id[]): readonly Id[] {
  const members = state.combat?.members ?? [];
  const opened = changes.find((change) => change.op === "round")?.to;
  const withEntry =
    opened?.entries.map(({ who }) => who) ??
    changes.flatMap((change) => (change.op === "entry" && change.to ? change.who : []));
  const isDown = (who: Id) => {
    const character = state.find(who);
    return !!character && !ruleset.canAct(state, character);
  };
  const touched = (who: Id) => changes.some((change) => "who" in change && change.who === who);
  const inside = new Set([...withEntry, ...members.filter((who) => !opened || isDown(who) || touched(who))]);
  return [...new Set([...members, ...last, ...withEntry])].filter((who) => inside.has(who) && state.find(who));
}

/** The `scene` that a step needs for its exchange to go as it did, if it needs one. */
export function worldChangeBefore(
  ruleset: Ruleset,
  state: State,
  commit: RecordedCommit,
  last: readonly Id[],
): WorldChange | undefined {
  const members = membersAt(ruleset, state, commit, last);
  const clock = commit.time ?? commit.changes.find((change) => change.op === "time")?.from ?? state.time;
  const scene = { ...(!same(members, state.combat?.members) && { members }), ...(clock !== state.time && { clock }) };
  return Object.keys(scene).length ? scene : undefined;
}

const fitsRollsField = (answer: Answer) => answer.type === "roll" && !answer.real && !answer.dice;

function answerFields(answers: readonly Answer[]) {
  const rolls = answers.flatMap((answer) =>
    answer.type === "roll" && fitsRollsField(answer) ? [[addressOf(answer), answer.shown] as const] : [],
  );
  const listedAnswers = answers.filter((answer) => !fitsRollsField(answer));
  return {
    ...(rolls.length && { rolls: Object.fromEntries(rolls) }),
    ...(listedAnswers.length && { answers: listedAnswers }),
  };
}

/** The fewest answers that give the result of an exchange that was played at once. */
function fewestAnswers(ruleset: Ruleset, state: State, commit: RecordedCommit): readonly Answer[] {
  const play = (answers: readonly Answer[]) => {
    const result = resolve(ruleset, state, { ...commit, answers });
    return "refusal" in result ? undefined : result;
  };
  const full = play(commit.answers);
  if (!full || full.needs.length) return commit.answers;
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

/** A replay's `wait` covers the whole cast, so those for whom no time passed are listed in `except`. */
function intentOf(state: State, { intent, changes }: RecordedCommit): Intent {
  const lived = intent.do === "wait" ? changes.find((change) => change.op === "time")?.lived : undefined;
  const except = lived && state.everyone().flatMap(({ id }) => (lived.includes(id) ? [] : id));
  return except ? { ...intent, except: except.length ? except : undefined } : intent;
}

/** A commit as a step, and the answers to play it with. `answering` is the step that declared its exchange, if another did. */
export function stepOf(ruleset: Ruleset, state: State, commit: RecordedCommit, answering?: number) {
  const intent = intentOf(state, commit);
  const answers = commit.open || answering ? commit.answers : fewestAnswers(ruleset, state, { ...commit, intent });
  const head = answering ? { do: "answer", step: answering } : { ...intent, exchange: commit.id };
  return { step: { ...head, ...(commit.open && { open: "all" }), ...answerFields(answers) }, intent, answers };
}
