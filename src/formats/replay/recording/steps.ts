import { addressOf, type Answer } from "../../../rules/engine/answers";
import type { PlayedCard } from "../../../rules/history/log";
import type { Intent } from "../../../rules/engine/intent";
import { resolve } from "../../../rules/engine/resolve";
import type { Ruleset } from "../../../rules/engine/ruleset";
import { same } from "../../../rules/state/same";
import type { Id, State } from "../../../rules/state/state";
import type { WorldChange } from "../playback/host";

/** A card as it now stands. Since a late answer counts as if it had come at once, each card is one step. */
export type RecordedCard = Pick<PlayedCard, "id" | "intent" | "answers" | "changes"> &
  Partial<Pick<PlayedCard, "needs" | "moment">>;

/** Who was in the combat, as the round's entries tell. `last` are the final members. */
function membersAt(ruleset: Ruleset, state: State, { changes }: RecordedCard, last: readonly Id[]): readonly Id[] {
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
  card: RecordedCard,
  last: readonly Id[],
): WorldChange | undefined {
  const members = membersAt(ruleset, state, card, last);
  const clock = card.moment?.time ?? card.changes.find((change) => change.op === "time")?.from ?? state.time;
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

/** The fewest answers that give a card's result. */
function fewestAnswers(ruleset: Ruleset, state: State, card: RecordedCard): readonly Answer[] {
  const play = (answers: readonly Answer[]) => {
    const result = resolve(ruleset, state, { id: card.id, intent: card.intent, answers });
    return "refusal" in result ? undefined : result;
  };
  const full = play(card.answers);
  if (!full) return card.answers;
  const plain = full.answers
    .filter(({ type }) => type !== "kept")
    .map((answer) => (answer.type === "roll" ? { ...answer, dice: undefined } : answer));
  const fresh = play(plain)?.answers ?? [];
  const stale = full.answers.filter((answer) => answer.type === "kept" && !fresh.some((each) => same(each, answer)));
  const enough = [plain, [...plain, ...stale]].find((answers) => {
    const result = play(answers);
    return same([result?.trace, result?.changes, result?.needs], [full.trace, full.changes, full.needs]);
  });
  return enough ?? full.answers;
}

/** A replay's `wait` covers the whole cast, so those for whom no time passed are listed in `except`. */
function intentOf(state: State, { intent, changes }: RecordedCard): Intent {
  const lived = intent.do === "wait" ? changes.find((change) => change.op === "time")?.lived : undefined;
  const except = lived && state.everyone().flatMap(({ id }) => (lived.includes(id) ? [] : id));
  return except ? { ...intent, except: except.length ? except : undefined } : intent;
}

/** A card as a step. One that stands although the rules would now refuse it is forced. */
export function stepOf(ruleset: Ruleset, state: State, card: RecordedCard) {
  // The slot only guards against a second click, and an undo may have shifted it.
  const asked = { ...intentOf(state, card), slot: undefined, fromPlayer: undefined };
  const isRefused = "refusal" in resolve(ruleset, state, { id: card.id, intent: asked, answers: card.answers });
  const intent = isRefused ? { ...asked, force: true } : asked;
  const answers = fewestAnswers(ruleset, state, { ...card, intent });
  const open = card.needs?.length ? ("all" as const) : undefined;
  return { step: { ...intent, exchange: card.id, open, ...answerFields(answers) }, intent, answers, open };
}
