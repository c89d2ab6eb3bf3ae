import { beginSavedIntent } from "../apps/links/saved-intent";
import { refresh } from "../apps/refresh";
import { localizeForUser } from "../apps/views";
import type { SelfTestResult } from "../diagnostics/self-test";
import { exchangeAt, exchangeIn } from "../models/messages";
import { isIdleTime } from "../models/messages/exchange";
import { cardIdFor } from "../models/messages/request";
import { readState } from "../models/world";
import { localizeText } from "../platform/language";
import { type GivenAnswers, postRequest, sendAnswers, sendIntent, type SendOptions } from "../referee/client/send";
import { loadCard } from "../referee/shared/cards";
import { chatIndex } from "../referee/shared/chat-index";
import { impossibleRefusal } from "../referee/shared/permissions";
import { withHookModifiers } from "../referee/shared/requests";
import { RULESETS } from "../rules";
import { type Intent, uncheckedIntent } from "../rules/engine/intent";
import { catchRefusal } from "../rules/engine/refusal";
import { registerAction } from "../rules/engine/registered";
import { snapshotOf } from "../rules/state/state";

const isAwaited = (card: string) => [...chatIndex.requests].some((request) => cardIdFor(request) === card);

/** The report of a card that has been deleted, or never was. */
function gone(id: string) {
  const refusal = impossibleRefusal("refused.cardGone");
  const nothing = { intent: { do: "none" }, needs: [], answers: [], trace: [], changes: [] };
  return {
    id,
    status: "discarded" as const,
    ...nothing,
    refusal: { ...refusal, message: localizeForUser(refusal.reason) },
  };
}

/** What became of an exchange. `waiting` means that no GM has seen it yet. */
function report(id: string) {
  const card = loadCard(id);
  if (!card) return isAwaited(id) ? { id, status: "waiting" as const } : gone(id);
  const { intent, needs, answers, trace, changes, refusals } = card;
  const status = card.status === "void" ? "undone" : card.status;
  const refusal = refusals.map((each) => ({ ...each, message: localizeForUser(each.reason) }))[0] ?? null;
  return { id, status, intent, needs, answers, trace, changes, refusal };
}

type Report = ReturnType<typeof report>;

declare module "fvtt-types/configuration" {
  // eslint-disable-next-line @typescript-eslint/no-namespace
  namespace Hooks {
    interface HookConfig {
      "asalto.prepare": (intent: Intent, modifiers: NonNullable<Intent["modifiers"]>) => void;
      "asalto.resolved": (report: Report) => void;
    }
  }
}

/** For the later cards that are played again: they may be made void, and their new questions take the free option. */
interface ForLater {
  withLater?: boolean;
  decline?: boolean;
}

/** A macro may run at `ready`, before the world has been migrated and the chat log indexed. */
let started: Promise<unknown>;

/** `game.asalto`, which docs/api.md describes. */
const api = {
  async act(intent: unknown, options: SendOptions = {}): Promise<Report> {
    await started;
    return report(await sendIntent(withHookModifiers(uncheckedIntent(intent)), options));
  },
  async begin(intent: unknown, event?: Event): Promise<void> {
    await started;
    beginSavedIntent(uncheckedIntent(intent), event);
  },
  async answer(card: string, answers: GivenAnswers, options: ForLater = {}): Promise<Report> {
    await started;
    const { withLater, decline } = options;
    const corrections = game.user.isGM ? answers.filter((answer) => answer.type === "override") : [];
    const others = answers.filter((answer) => !corrections.some((each) => each === answer));
    for (const answer of corrections)
      await postRequest({ kind: "override", card, answer, answers: others, withLater, decline });
    if (others.length || !corrections.length) await sendAnswers(card, others, { decline });
    return report(card);
  },
  async undo(
    card: string,
    { withLater, answers, decline }: ForLater & { answers?: GivenAnswers } = {},
  ): Promise<boolean> {
    await started;
    if (exchangeAt(card)?.status !== "done") return false;
    await postRequest({ kind: "undo", card, withLater, answers, decline });
    return exchangeAt(card)?.status === "undone";
  },
  registerAction(id: unknown, definition: unknown): void {
    const result = catchRefusal(() => registerAction(RULESETS, id, definition));
    if (result) throw new Error(`game.asalto.registerAction(${String(id)}): ${localizeText(result.refusal.reason)}`);
    refresh();
  },

  state: (who?: string) => {
    const { ground, ownConditions, ...data } = snapshotOf(readState(who));
    return structuredClone(data);
  },
  async selfTest(): Promise<SelfTestResult> {
    await started;
    const { selfTest } = await import("../diagnostics/self-test");
    return selfTest(api);
  },
};

function announce(message: ChatMessage.Implementation): void {
  const exchange = exchangeIn(message);
  if (exchange && ["done", "undone", "void"].includes(exchange.status) && !isIdleTime(exchange))
    Hooks.callAll("asalto.resolved", report(message.id ?? ""));
}

export function publishApi(starting: Promise<unknown>): void {
  started = starting;
  Object.assign(game, { asalto: api });
  Hooks.on("createChatMessage", announce);
  Hooks.on("updateChatMessage", (message, changed) => {
    // A later card that is played again stays done.
    if (changed.system && ("status" in changed.system || "revised" in changed.system)) announce(message);
  });
}
