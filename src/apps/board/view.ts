import { actorOf } from "../../models/roster";
import { viewerFor } from "../../referee/shared/permissions";
import { inTreeOrder, type Board, type Branch, type Side, type Soldier } from "../../rules/core/board";
import type { State } from "../../rules/core/state";
import { localizeForUser, statusViews, sumView } from "../views";
import { historyChart, moraleBar, signed } from "./charts";

/** Deeper rows are indented no further, and name their superior instead. */
const MOST_INDENT = 6;

const knownSoldiers = ({ soldiers }: Side) => soldiers.filter(({ who }) => viewerFor(game.user.id).knows(who));

/** The sides that this user may see, each as a tree. */
export const commandTrees = (board: Board) =>
  board.sides
    .map((side) => ({ id: side.id, name: side.name, branches: inTreeOrder(knownSoldiers(side)) }))
    .filter(({ branches }) => branches.length);

/** The lines to the left of a row, outermost first. */
function treeLines(branch: Branch<Soldier>): string[] {
  if (branch.depth > MOST_INDENT) return Array<string>(MOST_INDENT).fill("deep");
  const rails = branch.parent ? [branch.last ? "elbow" : "elbow through"] : [];
  for (let above = branch.parent; above?.parent; above = above.parent) rails.unshift(above.last ? "" : "through");
  return rails;
}

function soldierView(state: State, branch: Branch<Soldier>, most: number) {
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
    rails: treeLines(branch),
    superior: superior && localizeForUser({ who: superior }),
    superiorDrawn: !!parent && depth <= MOST_INDENT,
    statuses: character && statusViews(state, character),
    morale: sumView(soldier.morale),
    initial,
    drag: drag !== undefined && signed(drag),
    own: [gains, losses].filter(Boolean).map(signed).join(" "),
    bar: moraleBar(soldier, most),
    plot: historyChart(soldier),
    proposal: game.user.isGM && proposal && localizeForUser(proposal.label),
  };
}

export function boardView(state: State, board: Board) {
  return {
    isGM: game.user.isGM,
    sides: commandTrees(board).map(({ id, name, branches }) => ({
      id,
      name: localizeForUser(name),
      standing: branches.filter(({ node }) => !node.dead).length,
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
