import { requestIn } from "../../models/messages";
import { cardIdFor } from "../../models/request";
import { t } from "../../platform/language";
import { causeOf, reportErrors } from "../../platform/notifications";
import { chatIndex } from "../shared/chat-index";
import { changedSinceReview, finishCommit } from "./commit";
import { handleRequest } from "./handle";
import { reviewOpenCards } from "./review";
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

/** The stalled work for which this tab has claimed the write lock. */
const steppedInFor = new Set<string>();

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
  return waiting.find((id) => !isEarly(id)) ?? waiting[0];
}

async function takeRequest(id: string): Promise<void> {
  const message = game.messages.get(id);
  beginJob(message?.timestamp);
  await requireWriteLock();
  if (message) await handleRequest({ id, user: message.author?.id ?? "" }, requestIn(message));
  await reviewOpenCards();
  await requireWriteLock();
  await game.messages.get(id)?.delete();
}

function nextJob(): [id: string, run: () => Promise<void>] | undefined {
  const card = [...chatIndex.unfinished].find((id) => !failed.has(id));
  if (card) return [card, () => finishCommit(card)];
  const [task] = tasks;
  if (task) {
    tasks.delete(task[0]);
    return task;
  }
  const request = nextRequest();
  if (request) return [request, () => takeRequest(request)];
  return changedSinceReview.size ? ["review", reviewOpenCards] : undefined;
}

function reportFailure(id: string, error: unknown): void {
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
      if (!(error instanceof WriteLockLost) && isReferee()) reportFailure(id, error);
    });
    reportErrors(done);
    await Promise.allSettled([done]);
  }
  working = false;
  reportErrors(releaseWriteLock());
}

const waitingWork = () => [...chatIndex.unfinished, ...chatIndex.requests];

function watchForStall(): void {
  const waiting = waitingWork();
  if (watch || !waiting.length || !game.user.isGM) return;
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
  if (!working) reportErrors(isReferee() ? work() : releaseWriteLock());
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
  reportErrors(claimWriteLock(onClaimed).finally(processQueue));
}

/** Call at `ready`, after the chat index is built. */
export function startQueue(): void {
  Hooks.on("createChatMessage", processQueue);
  Hooks.on("userConnected", () => game.user.isActiveGM && writeLockIsFree() && becomeReferee());
  if (game.user.isGM) watchForPauses();
  if (game.user.isActiveGM) becomeReferee();
  else processQueue();
}
