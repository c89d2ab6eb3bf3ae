import { exchangeAt, exchangeIn, type Posted } from "../models/messages";
import { onHook } from "../platform/documents";
import type { Past } from "../rules/core/undo";

/** An index of the chat log, kept on every client, so that nothing has to read the whole log after start-up. */
export const ledger = {
  /** The queue, oldest first. */
  requests: new Set<string>(),
  open: new Set<string>(),
  refused: new Set<string>(),
  unfinished: new Set<string>(),
  rewound: new Set<string>(),
  notices: new Set<string>(),
  /** Every card, deleted ones too, in the order of posting. */
  posted: new Array<string>(),
};

/** Every commit, in order. A card that was applied again appears twice, and only its latest counts. */
const commits: { order: number; id: string }[] = [];

function keepIf(set: Set<string>, id: string, belongs: boolean): void {
  if (belongs) set.add(id);
  else set.delete(id);
}

function index(message: Posted, present: boolean): void {
  const id = message.id ?? "";
  const exchange = present ? exchangeIn(message) : undefined;
  keepIf(ledger.requests, id, present && message.type === "request");
  keepIf(ledger.open, id, exchange?.status === "open");
  keepIf(ledger.refused, id, exchange?.status === "refused");
  keepIf(ledger.unfinished, id, exchange?.status === "committing" || exchange?.status === "undoing");
  keepIf(ledger.rewound, id, exchange?.status === "undone" && exchange.rewound);
  keepIf(ledger.notices, id, !!exchange?.intent.notice);
  if (!exchange?.order) return;
  const before = commits.findLastIndex(({ order }) => order <= exchange.order);
  if (commits[before]?.id !== id || commits[before].order !== exchange.order) {
    commits.splice(before + 1, 0, { order: exchange.order, id });
  }
}

function indexNew(message: Posted): void {
  if (exchangeIn(message)) ledger.posted.push(message.id ?? "");
  index(message, true);
}

/** Never repeats, even after the log is cleared, because documents remember the commits that they have had. */
export const nextOrder = () => Math.max(Date.now(), (commits.at(-1)?.order ?? 0) + 1);

/** The exchanges that stand, from the newest back. */
export function* appliedExchanges() {
  for (let at = commits.length - 1; at >= 0; at--) {
    const { id, order } = commits[at] ?? { id: "", order: 0 };
    const exchange = exchangeAt(id);
    if (exchange?.status === "done" && exchange.order === order) yield { id, exchange };
  }
}

/** The exchanges that stand and were applied after a given one, oldest first. */
export function appliedSince(order: number): Past[] {
  const later: Past[] = [];
  for (const { id, exchange } of appliedExchanges()) {
    if (exchange.order <= order) break;
    later.push({ id, changes: exchange.changes, uses: exchange.uses });
  }
  return later.reverse();
}

/** Call at `ready`. */
export function openLedger(): void {
  for (const message of game.messages.contents.toSorted((a, b) => a.timestamp - b.timestamp)) indexNew(message);
  onHook("createChatMessage", indexNew);
  onHook("updateChatMessage", (message: Posted) => index(message, true));
  onHook("deleteChatMessage", (message: Posted) => index(message, false));
}
