import { newExchange, type Exchange, type SubmittedAnswer } from "../../models/messages/exchange";
import { requestIn } from "../../models/messages";
import { requestSchema, type RequestOf } from "../../models/messages/request";
import { combatFor, combatsOf } from "../../models/world/roster";
import { activeRuleset } from "../../models/world";
import { fallbackOf, type Answer, type Need } from "../../rules/engine/answers";
import { MAX_TEXT, namedBy, parse, uncheckedIntent, type Intent } from "../../rules/engine/intent";
import { catchRefusal, type Refusal } from "../../rules/engine/refusal";
import { readIntent } from "../../rules/engine/resolve";
import { movesTime } from "./auto-answers";
import { chatIndex } from "./chat-index";
import { isGM, owns, permissionRefusal } from "./permissions";

/** Checks the shape of a request. */
export const readRequest = (data: unknown) => catchRefusal(() => parse(requestSchema, data));

/** The well-formed requests in the queue, oldest first. */
export function queuedRequests() {
  return [...chatIndex.requests].flatMap((id) => {
    const message = game.messages.get(id);
    const request = message && readRequest(requestIn(message));
    return !request || "refusal" in request ? [] : [{ sender: { id, user: message.author?.id ?? "" }, request }];
  });
}

/** The answers in the queue, by card. They go before any standing order, and before the referee's own dice. */
export function queuedAnswers(): Map<string, SubmittedAnswer[]> {
  const byCard = new Map<string, SubmittedAnswer[]>();
  for (const { sender, request } of queuedRequests()) {
    if (request.kind !== "answer") continue;
    const own = request.answers.map((answer) => ({ user: sender.user, answer }));
    byCard.set(request.card, [...(byCard.get(request.card) ?? []), ...own]);
  }
  return byCard;
}

/** A request's id, and the one thing in it that is trusted: who wrote it. */
export interface Sender {
  id: string;
  user: string;
}

/** Lets modules add their labelled modifiers. */
export function withHookModifiers(intent: Intent): Intent {
  const modifiers = [...(intent.modifiers ?? [])];
  Hooks.callAll("asalto.prepare", structuredClone(intent), modifiers);
  return modifiers.length ? { ...intent, modifiers } : intent;
}

/** With `decline`, a request takes the option that costs nothing wherever its author would be asked. */
export const otherAnswersFor =
  ({ user }: Sender, { decline }: RequestOf<"act">) =>
  (need: Need) =>
    need.type === "choice" && decline && owns(user, need.who) ? fallbackOf(need) : undefined;

/** The combat that an intent is for: the one asked for, unless its actor is not fighting there. */
export function combatOfIntent(intent: Intent, asked = ""): string {
  const combat = game.combats.get(asked);
  if (combat && (!intent.by || (combat.started && combatsOf(intent.by).includes(combat)))) return combat.id;
  const [first, ...others] = namedBy(intent);
  return combatFor(first, others)?.id ?? "";
}

/** An intent says whether a player sent it and, if it brings modifiers, names its sender, whatever it came with. */
export function withSender({ addedBy, fromPlayer, ...intent }: Intent, user: string): Intent {
  const name = game.users.get(user)?.name;
  const adds = [intent.modifiers, intent.extra, intent.modifier].flat().some(Boolean);
  const sender = {
    ...(adds && name && { addedBy: name.slice(0, MAX_TEXT) }),
    ...(!isGM(user) && { fromPlayer: true }),
  };
  return uncheckedIntent({ ...intent, ...sender });
}

/** The exchange that an `act` request starts. Choices made in advance count for the author's own characters. */
export function exchangeFor({ id, user }: Sender, request: RequestOf<"act">): Exchange | { refusal: Refusal } {
  const read = readIntent(activeRuleset(), request.intent);
  if ("refusal" in read) return read;
  const intent = withSender(read.intent, user);
  const refusal = permissionRefusal(user, activeRuleset(), intent);
  if (refusal) return { refusal };
  const inAdvance = ({ type, who }: Answer) =>
    type === "choice" ? owns(user, who) : type === "override" && isGM(user);
  const rollMode = activeRuleset().actions[intent.do]?.blind ? "blind" : movesTime(intent) ? "public" : request.secrecy;
  return {
    ...newExchange({ requester: user, combat: combatOfIntent(intent, request.combat), intent }),
    answers: request.answers.filter(inAdvance),
    submitted: request.answers.filter(({ type }) => type === "roll").map((answer) => ({ user, answer })),
    secrecy: rollMode,
    rollMode,
    requests: [id],
  };
}
