import { actorOf } from "../../models/world/roster";
import { viewerFor } from "../../referee/shared/permissions";
import { inTreeOrder, type Board, type PlacedTreeNode, type Side, type Soldier } from "../../rules/shared/morale-board";
import type { Id, State } from "../../rules/state/state";
import { localizeForUser, statusViews, sumView } from "../views";
import { historyChart, moraleBar, signed } from "./charts";

/** Deeper rows are indented no further, and name their superior instead. */
const MAX_INDENT = 6;

const knownSoldiers = ({ soldiers }: Side) => soldiers.filter(({ who }) => viewerFor(game.user.id).knows(who));

/** The sides that this user may see, each as a tree. */
const commandTrees = (board: Board) =>
  board.sides
    .map((side) => ({ id: side.id, name: side.name, branches: inTreeOrder(knownSoldiers(side)) }))
    .filter(({ branches }) => branches.length);

/** The lines to the left of a row, outermost first. */
function treeLines(branch: PlacedTreeNode<Soldier>): string[] {
  if (branch.depth > MAX_INDENT) return Array<string>(MAX_INDENT).fill("deep");
  const lines = branch.parent ? [branch.last ? "elbow" : "elbow through"] : [];
  for (let above = branch.parent; above?.parent; above = above.parent) lines.unshift(above.last ? "" : "through");
  return lines;
}

function soldierView(state: State, branch: PlacedTreeNode<Soldier>, most: number) {
  const { node: soldier, parent, depth, below } = branch;
  const { who, superior, dead, initial, drag, gains, losses, proposal } = soldier;
  const [actor, character] = [actorOf(who), state.find(who)];
  return {
    who,
    name: localizeForUser({ who }),
    img: actor?.token?.texture.src ?? actor?.img,
    rank: localizeForUser(soldier.rank),
    hidden: character?.hidden,
    dead,
    below,
    level: depth + 1,
    lines: treeLines(branch),
    superior: superior && localizeForUser({ who: superior }),
    superiorDrawn: !!parent && depth <= MAX_INDENT,
    statuses: character && statusViews(state, character),
    morale: sumView(soldier.morale),
    initial,
    drag: drag !== undefined && signed(drag),
    own: [gains, losses].filter(Boolean).map(signed).join(" "),
    bar: moraleBar(soldier, most),
    chart: historyChart(soldier),
    proposal: game.user.isGM && proposal && localizeForUser(proposal.label),
  };
}

export function boardView(state: State, board: Board) {
  return {
    isGM: game.user.isGM,
    sides: commandTrees(board).map(({ id, name, branches }) => ({
      id,
      name: localizeForUser(name),
      alive: branches.filter(({ node }) => !node.dead).length,
      rows: branches.map((branch) => soldierView(state, branch, board.most)),
    })),
    groups: board.groups.map(({ title, tone, events, own }) => ({
      title: localizeForUser(title),
      tone,
      events: events.map(({ id, label }) => ({ id, label: localizeForUser(label) })),
      own: localizeForUser(own.label),
    })),
  };
}

/** Those who can make a check: all of them, those of a side, or an officer and everyone under them. */
export function selectableSoldiers(board?: Board, { side, officer }: { side?: string; officer?: Id } = {}): Id[] {
  const trees = board ? commandTrees(board) : [];
  const branches = trees.flatMap((tree) => (side === undefined || tree.id === side ? tree.branches : []));
  const start = branches.findIndex(({ node }) => node.who === officer);
  const group = officer ? branches.slice(start, start + 1 + (branches[start]?.below ?? 0)) : branches;
  return group.flatMap(({ node }) => (node.dead ? [] : node.who));
}
