import type { Board } from "../../rules/core/board";
import type { Id } from "../../rules/core/state";
import { commandTrees } from "./view";

/** Those who can make a check: all of them, those of a side, or an officer and everyone under them. */
export function selectableSoldiers(board: Board, { side, officer }: { side?: string; officer?: Id } = {}): Id[] {
  const branches = commandTrees(board).flatMap((tree) => (side === undefined || tree.id === side ? tree.branches : []));
  const start = branches.findIndex(({ node }) => node.who === officer);
  const group = officer ? branches.slice(start, start + 1 + (branches[start]?.below ?? 0)) : branches;
  return group.flatMap(({ node }) => (node.dead ? [] : node.who));
}

/** Picks a group, or drops it if all of it was picked. */
export function toggleSelection(picked: Set<Id>, group: readonly Id[]): void {
  const drop = group.every((who) => picked.has(who));
  for (const who of group) picked[drop ? "delete" : "add"](who);
}
