import { exchangeAt, requestIn } from "../../models/messages";
import { cardIdFor } from "../../models/messages/request";
import { t } from "../../platform/language";
import { causeOf, showErrors } from "../../platform/notifications";
import { chatIndex, EVEN_IF_WAITING } from "../shared/chat-index";
import { changedSinceReview, finishCommits } from "./commit";
import { handleRequest } from "./handle";
import { checkAtOnce } from "./plain-checks";
import { reviewOpenCards } from "./review";
import { orderJobs } from "./squad";
import {
  beginJob,
  claimWriteLock,
  isReferee,
  releaseWriteLock,
  requireWriteLock,
  watchForPauses,
  writeLockIsFree,
  WriteLockLost,
} from "./write-lock";

/** How long a request may wait before another tab takes over, or this one tries again. */
const STALL_MS = 5000;

/** Work that needs no request, because it can be found again from the state. Keyed, so that it piles up only once. */
const tasks = new Map<string, () => Promise<void>>();

/** What failed, and is passed over until the next try so that it holds up nothing else. */
const failed = new Set<string>();
/** A card or a request is tried every few seconds, but its failure is reported once. */
const reported = new Set<string>();

/** Whether this tab has tried a card or a request, and failed. */
export const hasFailed = (id: string) => reported.has(id);

/** The stalled work for which this tab has claimed the write lock. */
const steppedInFor = new Set<string>();

/** The requests that are being tried out of turn. */
const outOfTurn = new Set<string>();

let working = false;
let watch: ReturnType<typeof setTimeout> | undefined;

/** The oldest request. An answer never goes before the request that it answers, whatever their authors' clocks say. */
function nextRequest(): string | undefined {
  const waiting = [...chatIndex.requests].filter((id) => !failed.has(id));
  const futureCards = new Set<unknown>(waiting.map(cardIdFor));
  const isEarly = (id: string) => {
    const message = game.messages.get(id);
    return futureCards.has(message && Reflect.get(Object(requestIn(message)) as object, "card"));
  };
  const next = waiting.find((id) => !isEarly(id)) ?? waiting[0];
  return next && outOfTurn.has(next) ? undefined : next;
}

async function takeRequest(id: string): Promise<void> {
  const message = game.messages.get(id);
  beginJob(message?.timestamp);
  await requireWriteLock();
  if (message) await handleRequest({ id, user: message.author?.id ?? "" }, requestIn(message));
  await reviewOpenCards();
  await requireWriteLock();
  await game.messages.get(id)?.delete(EVEN_IF_WAITING);
}

/** While the referee is busy, a plain check goes ahead of the queue. */
function onPosted(message: ChatMessage.Implementation): void {
  const id = message.id ?? "";
  async function take(): Promise<void> {
    beginJob(message.timestamp);
    if (!(await checkAtOnce(message))) return;
    await requireWriteLock();
    await game.messages.get(id)?.delete(EVEN_IF_WAITING);
  }
  if (working && message.type === "request" && isReferee()) {
    outOfTurn.add(id);
    // If it fails, the queue tries it in its turn, and reports the failure.
    void Promise.allSettled([take()]).then(() => outOfTurn.delete(id) && processQueue());
  }
  processQueue();
}

/** Commits are finished from the oldest. */
function nextUnfinished(): string | undefined {
  const placeOf = (id: string) => exchangeAt(id)?.revised ?? 0;
  return [...chatIndex.unfinished].filter((id) => !failed.has(id)).sort((a, b) => placeOf(a) - placeOf(b))[0];
}

function nextJob(): [id: string, run: () => Promise<void>] | undefined {
  const card = nextUnfinished();
  if (card) return [card, () => finishCommits([card])];
  const [task] = tasks;
  if (task) {
    tasks.delete(task[0]);
    return task;
  }
  const request = nextRequest();
  if (request) return [request, () => takeRequest(request)];
  if (changedSinceReview.size) return ["review", reviewOpenCards];
  // A line must not be resolved on top of a commit that is stuck.
  return chatIndex.unfinished.size ? undefined : [...orderJobs()].find(([id]) => !failed.has(id));
}

function showFailure(id: string, error: unknown): void {
  failed.add(id);
  if (reported.has(id)) return;
  if (game.messages.has(id)) reported.add(id);
  if (!chatIndex.unfinished.has(id)) throw error;
  throw new Error(t("notification.stuck", { cause: causeOf(error) }), { cause: error });
}

async function work(): Promise<void> {
  working = true;
  for (let job = nextJob(); job; job = isReferee() ? nextJob() : undefined) {
    const [id, run] = job;
    beginJob();
    const done = run().catch((error: unknown) => {
      if (!(error instanceof WriteLockLost) && isReferee()) showFailure(id, error);
    });
    showErrors(done);
    await Promise.allSettled([done]);
  }
  working = false;
  if (!outOfTurn.size) showErrors(releaseWriteLock());
  watchForStall();
}

const waitingWork = () => [...chatIndex.unfinished, ...chatIndex.requests, ...[...orderJobs()].map(([id]) => id)];

function watchForStall(): void {
  const waiting = watch || !game.user.isGM ? [] : waitingWork();
  if (!waiting.length) return;
  watch = setTimeout(() => {
    watch = undefined;
    failed.clear();
    const left = waiting.filter((id) => waitingWork().includes(id));
    // Another GM steps in only if nothing has moved, and once, so that work which fails anywhere is not passed to and fro.
    const stepsIn = left.length === waiting.length && !left.every((id) => steppedInFor.has(id));
    if (stepsIn) for (const id of left) steppedInFor.add(id);
    if (game.user.isActiveGM ? left.length : stepsIn) becomeReferee();
    else processQueue();
  }, STALL_MS);
}

/** Does whatever work is waiting, if this tab is the referee. */
export function processQueue(): void {
  if (!game.ready) return;
  if (!working && isReferee()) showErrors(work());
  else if (!working && !outOfTurn.size) showErrors(releaseWriteLock());
  watchForStall();
}

/** Queues work that needs no request, unless the same key is queued already. Only the referee does it. */
export function addTask(key: string, task: () => Promise<void>): void {
  if (!game.ready || !isReferee()) return;
  if (!tasks.has(key)) tasks.set(key, task);
  processQueue();
}

const refereeListeners: (() => void)[] = [];

/** Adds a listener for when this tab becomes the referee. */
export const onBecomingReferee = (listener: () => void) => void refereeListeners.push(listener);

function becomeReferee(): void {
  const onClaimed = () => refereeListeners.forEach((listener) => listener());
  showErrors(claimWriteLock(onClaimed).finally(processQueue));
}

/** Call at `ready`, after the chat index is built. */
export function startQueue(): void {
  Hooks.on("createChatMessage", onPosted);
  // An order may have been waiting for that card.
  Hooks.on("deleteChatMessage", () => chatIndex.runningOrders.size > 0 && processQueue());
  Hooks.on("userConnected", () => game.user.isActiveGM && writeLockIsFree() && becomeReferee());
  if (game.user.isGM) watchForPauses();
  if (game.user.isActiveGM) becomeReferee();
  else processQueue();
}
