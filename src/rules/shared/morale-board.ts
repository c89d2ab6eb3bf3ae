import type { Intent } from "../engine/intent";
import type { Id } from "../state/state";
import type { Sum } from "../dice/sum";
import type { DisplayText } from "../state/text";
import type { Tone } from "../engine/trace";

interface Link {
  who: Id;
  superior?: Id;
}

/** One change of morale. */
export interface MoraleStep {
  event: DisplayText;
  /** Whose gain or loss it was: the soldier's own, or that of somebody above. */
  of: Id;
  change: number;
  value: number;
}

/** One row of the morale board. */
export interface Soldier extends Link {
  rank: DisplayText;
  /** The dead stay on the board until they have a successor, and make no checks. */
  dead: boolean;
  morale: Sum;
  initial: number;
  /** What the superior adds or takes. It is absent without a living one. */
  drag?: number;
  gains: number;
  losses: number;
  /** The latest changes, oldest first, and the morale before them. */
  history: { from: number; steps: readonly MoraleStep[] };
  proposal?: { label: DisplayText; intent: Intent };
}

/** The soldiers of one side, on the morale board. */
export interface Side {
  /** Blank for those who have none, and so are nobody's comrades. */
  id: string;
  name: DisplayText;
  /** Highest rank first. */
  soldiers: readonly Soldier[];
}

/** Events of one kind. Their intents lack `who`, and `own` also lacks the GM's `label`. */
interface EventGroup {
  title: DisplayText;
  tone: Tone;
  events: readonly { id: string; label: DisplayText; intent: Intent }[];
  own: { label: DisplayText; intent: Intent };
}

/** All that the morale board shows. */
export interface Board {
  sides: readonly Side[];
  /** The morale that fills a bar. */
  most: number;
  groups: readonly EventGroup[];
  /** Lacks `who` and `superior`. */
  assign: Intent;
}

/** A node with its place in a tree. */
export interface PlacedTreeNode<T> {
  node: T;
  parent?: PlacedTreeNode<T>;
  depth: number;
  /** How many are under it, however indirectly. They are the branches that follow it. */
  below: number;
  /** No sibling comes after it. */
  last: boolean;
}

/**
 * Lists everyone once, each superior before their subordinates. Somebody whose superior is missing is a root, and so is
 * one member of each circle of superiors.
 */
export function inTreeOrder<T extends Link>(nodes: readonly T[]): PlacedTreeNode<T>[] {
  const byId = new Map<Id | undefined, T>(nodes.map((node) => [node.who, node]));
  const under = new Map<Id | undefined, T[]>(nodes.map(({ who }) => [who, []]));
  for (const node of nodes) under.get(node.superior)?.push(node);
  const placed = new Map<T, PlacedTreeNode<T>>();

  function grow(root: T) {
    const stack: PlacedTreeNode<T>[] = [{ node: root, depth: 0, below: 0, last: true }];
    for (let parent = stack.pop(); parent; parent = stack.pop()) {
      placed.set(parent.node, parent);
      const children = (under.get(parent.node.who) ?? []).filter((node) => node !== root).reverse();
      for (const node of children) {
        stack.push({ node, parent, depth: parent.depth + 1, below: 0, last: node === children[0] });
      }
    }
  }

  function topOf(node: T): T {
    const climbed = new Set<T>();
    let top = node;
    while (!climbed.has(top)) {
      climbed.add(top);
      top = byId.get(top.superior) ?? top;
    }
    return top;
  }

  for (const node of nodes) if (!placed.has(node)) grow(topOf(node));
  const branches = [...placed.values()];
  for (const { parent, below } of [...branches].reverse()) if (parent) parent.below += below + 1;
  return branches;
}
