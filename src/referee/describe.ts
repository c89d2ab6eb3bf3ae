import type { Exchange, Named } from "../models/exchange";
import { isHidden } from "../models/roster";
import { activeRuleset } from "../models/world";
import { attempt } from "../rules/core/refusal";
import { actionOf, type Refusable, type Resolution } from "../rules/core/resolve";
import type { Id, State } from "../rules/core/state";
import { say, type Word } from "../rules/core/words";
import type { Change } from "../rules/core/changes";

function collectIds(data: unknown, ids: Set<Id>): Set<Id> {
  if (typeof data !== "object" || !data) return ids;
  for (const [key, value] of Object.entries(data)) {
    if (typeof value === "string" && (key === "who" || key === "by")) ids.add(value);
    else collectIds(value, ids);
  }
  return ids;
}

export function namesIn({ intent, titles, trace, needs, refusals, names }: Exchange, state: State): Named[] {
  const known = new Map(names.map((named) => [named.who, named]));
  for (const who of collectIds([intent, titles, trace, needs, refusals], new Set())) {
    const character = state.find(who);
    if (!character) continue;
    const veils = who === intent.by ? [] : character.marks.flatMap(({ veil }) => veil ?? []);
    known.set(who, { who, name: character.name, hidden: isHidden(who), ...(veils.length && { veils }) });
  }
  return [...known.values()];
}

function titleOf({ intent }: Exchange, state: State): Word {
  const title = attempt(() => ({ word: actionOf(activeRuleset(), intent.do).title(state, intent) }));
  return "word" in title ? title.word : say("card.untitled");
}

function veiled(change: Change, { secrecy, requester }: Exchange): Change {
  if (secrecy === "public" || change.op !== "mark" || !activeRuleset().rolledMarks?.includes(change.mark.kind))
    return change;
  return { ...change, mark: { ...change.mark, veil: secrecy === "private" ? requester : "" } };
}

/** An exchange brought up to date with what the rules made of it. It is `done` when it needs nothing more. */
export function described(exchange: Exchange, state: State, result: Refusable<Resolution>): Exchange {
  const titles = exchange.titles.length ? exchange.titles : [titleOf(exchange, state)];
  let next: Exchange;
  if ("refusal" in result) {
    next = { ...exchange, titles, status: "refused", refusals: [result.refusal], needs: [], changes: [] };
  } else {
    const { needs, trace, uses } = result;
    const changes = result.changes.map((change) => veiled(change, exchange));
    // A mode bears on rolls: with none, there is nothing to keep from anybody.
    const secrecy = needs.length || trace.some(({ type }) => type === "roll") ? exchange.secrecy : "public";
    const status = needs.length ? "open" : "done";
    next = { ...exchange, titles, status, secrecy, refusals: [], needs, trace, changes, uses, next: result.next };
  }
  return { ...next, names: namesIn(next, state) };
}
