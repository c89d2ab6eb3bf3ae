import { kinOf } from "../models/world/namesakes";
import type { Id } from "../rules/state/state";

/** Like NPCs, folded into one. */

/** Fewer than this are left as they are, since folding two saves one line and costs a click. */
const LEAST_CROWD = 3;

export interface Crowd<T> {
  key: string;
  /** Their name without a number. */
  name: string;
  /** How many characters they are. */
  count: number;
  members: T[];
}

export const isCrowd = <T extends object>(each: T | Crowd<T>): each is Crowd<T> => "members" in each;

/** Sorts by name, with any number in it as a number. */
export const byName = (a: string, b: string) => a.localeCompare(b, game.i18n.lang, { numeric: true });

/**
 * A list with each crowd in the place of its first member. `of` says whom an entry is about, if it may be folded, and
 * in what `way` those of one crowd must be alike.
 */
export function withCrowds<T extends object>(
  list: readonly T[],
  of: (each: T) => { who: Id; name: string; way?: string } | undefined,
  least = LEAST_CROWD,
): (T | Crowd<T>)[] {
  const crowds = new Map<string, Crowd<T> & { who: Set<Id> }>();
  const found = list.map((each) => {
    const about = of(each);
    const kin = about && kinOf(about.who, about.name);
    if (!about || !kin) return undefined;
    const key = `${kin.key} ${about.way ?? ""}`;
    const crowd = crowds.get(key) ?? { key, name: kin.name, count: 0, members: [], who: new Set() };
    crowd.members.push(each);
    crowd.count = crowd.who.add(about.who).size;
    return crowds.set(key, crowd).get(key);
  });
  return list.flatMap((each, index): (T | Crowd<T>)[] => {
    const crowd = found[index];
    if (!crowd || crowd.count < least) return [each];
    return crowd.members[0] === each ? [crowd] : [];
  });
}

/** How many times each outcome has come, the commonest first. */
export function tallyOf(outcomes: readonly ({ text: string; tone: string } | false | 0 | undefined)[]) {
  const counts = new Map<string, { text: string; tone: string; count: number }>();
  for (const each of outcomes)
    if (each) counts.set(each.text, { ...each, count: (counts.get(each.text)?.count ?? 0) + 1 });
  return [...counts.values()].sort((a, b) => b.count - a.count);
}
