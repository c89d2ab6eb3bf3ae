import { valueAt } from "./apply";
import { invert, type Change, type Place } from "./changes";
import { sweepToken } from "./editor";
import { makerOf } from "./ids";
import { Play } from "./play";
import type { Ruleset } from "./ruleset";
import type { State } from "./state";

/** An exchange that has been applied. */
export interface Past {
  id: string;
  changes: readonly Change[];
  uses: readonly string[];
}

export interface History {
  /** The exchanges applied since the one in question and not undone, oldest first. */
  later: readonly Past[];
  isUndone(exchange: string): boolean;
}

const placeToken = ({ who, item, mark, field }: Place) => `${who}|${item ?? mark ?? ""}|${field}`;
const itemToken = (who: string, item: string) => `${who}|${item}`;

/** What a change brings about, that a later one could rest on. */
function provides(change: Change, state: State): string[] {
  switch (change.op) {
    case "mark":
      return [change.mark.id];
    case "give":
      return [itemToken(change.who, change.item.id), `kept|${itemToken(change.who, change.item.id)}`];
    case "round":
      return [`rounds|${change.combat}`, `round|${change.combat}|${change.to?.number}`];
    case "entry":
      return [`entry|${change.combat}|${change.round}|${change.who}`, `rounds|${change.combat}`];
    case "time":
      return ["time"];
    case "set":
    case "add": {
      const character = state.find(change.who);
      const value = character && valueAt(character, change);
      // A gain that has been spent since can't be taken back: bullets fired after a reload.
      const spent = change.op === "set" || (typeof value === "number" && value - change.by < (change.min ?? -Infinity));
      return [
        ...(spent ? [placeToken(change)] : []),
        ...(change.item ? [`kept|${itemToken(change.who, change.item)}`] : []),
      ];
    }
    default:
      return [];
  }
}

/** What a change takes for granted. */
function requires(change: Change): string[] {
  switch (change.op) {
    case "unmark":
      return change.sweep ? [] : [change.mark.id];
    case "take":
      return [`kept|${itemToken(change.who, change.item.id)}`];
    case "round":
      return [`rounds|${change.combat}`];
    case "entry":
    case "spend":
      return [`round|${change.combat}|${change.round}`, `entry|${change.combat}|${change.round}|${change.who}`];
    case "time":
      return ["time"];
    case "set":
    case "add":
      return [placeToken(change), ...(change.item ? [itemToken(change.who, change.item)] : [])];
    default:
      return [];
  }
}

/** The later exchanges that must be undone first, newest first. */
export function restingOn(state: State, exchange: Past, later: readonly Past[]): Past[] {
  const provided = new Set(exchange.changes.flatMap((change) => provides(change, state)));
  const resting: Past[] = [];
  for (const each of later) {
    if (![...each.uses, ...each.changes.flatMap(requires)].some((token) => provided.has(token))) continue;
    resting.unshift(each);
    for (const token of each.changes.flatMap((change) => provides(change, state))) provided.add(token);
  }
  return resting;
}

/** The changes that take an exchange back, once nothing rests on it. */
export function undoChanges(ruleset: Ruleset, state: State, exchange: Past, history: History): Change[] {
  const swept = new Set(history.later.flatMap(({ uses }) => uses));
  const staysGone = (change: Change) =>
    change.op === "mark" &&
    (history.isUndone(makerOf(change.mark.id)) || (!!change.sweep && swept.has(sweepToken(change.who, change.sweep))));
  const play = new Play(state, `${exchange.id}u`, { do: "undo" });
  for (const change of invert(exchange.changes)) if (!staysGone(change)) play.change(change);
  ruleset.settle?.(play);
  return play.changes;
}
