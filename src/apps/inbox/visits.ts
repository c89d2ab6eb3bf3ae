import { showErrors } from "../../platform/notifications";
import { appliedExchanges, chatIndex } from "../../referee/shared/chat-index";

const MINUTE = 60_000;
/** Whoever comes back sooner has only reloaded. It must exceed `SAVE_EVERY`. */
const JUST_NOW = 10 * MINUTE;
const SAVE_EVERY = 4 * MINUTE;
const QUEUE = { polls: 40, every: 250 };

/** `seen` and `since` are values of a commit's `order`, so that no two computers' clocks are compared. */
interface Visit {
  at: number;
  /** The last exchange that was applied while they were here. */
  seen: number;
  /** What `seen` was when this visit began. */
  since: number;
}

const lastVisit = (): Visit => ({
  at: 0,
  seen: 0,
  since: 0,
  ...(game.user.getFlag("asalto", "lastHere") as Partial<Visit> | undefined),
});

/** Exchanges after this one are news. */
export const newsSince = () => lastVisit().since;

function latestCommit(): number {
  const [last] = appliedExchanges();
  return last?.stamp ?? 0;
}

const saveVisit = (since: number) =>
  game.user.setFlag("asalto", "lastHere", { at: Date.now(), seen: latestCommit(), since });

function saveVisitIfDue(): void {
  const { at, seen, since } = lastVisit();
  if (latestCommit() > seen || Date.now() - at > SAVE_EVERY) showErrors(saveVisit(since));
}

/** The requests that waited for a GM are applied as one arrives, and may be refused. */
async function waitForQueue(): Promise<void> {
  for (let poll = 0; poll < QUEUE.polls && chatIndex.requests.size && game.users.activeGM; poll++) {
    await new Promise((done) => setTimeout(done, QUEUE.every));
  }
}

/** Records this visit. True if the user is back from an absence, in which case it first lets waiting requests be applied. */
export async function recordArrival(): Promise<boolean> {
  const { at, seen, since } = lastVisit();
  const reloaded = Date.now() - at < JUST_NOW;
  const hasMessages = game.messages.size > 0;
  await saveVisit(reloaded ? since : seen);
  setInterval(saveVisitIfDue, MINUTE);
  if (reloaded || !hasMessages) return false;
  await waitForQueue();
  return true;
}
