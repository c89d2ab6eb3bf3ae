import type { Id } from "../../rules/state/state";
import { actorOf, combatsOf, isHidden, membersOfCombat, nameOfActor } from "./roster";

/** By a combat's list of members, which is made anew whenever somebody comes, goes, or is hidden or renamed. */
const cache = new WeakMap<readonly Id[], Map<Id, Id[]>>();

/** For each member, all who have their name. The hidden come last, so that players see no gap. */
function groupByName(members: readonly Id[]): Map<Id, Id[]> {
  const [byName, byMember] = [new Map<string, Id[]>(), new Map<Id, Id[]>()];
  for (const who of members.toSorted((a, b) => Number(isHidden(a)) - Number(isHidden(b)))) {
    const actor = actorOf(who);
    const name = actor ? nameOfActor(actor) : who;
    const group = byName.get(name) ?? [];
    group.push(who);
    byName.set(name, group);
    byMember.set(who, group);
  }
  return byMember;
}

/** A character's number among those of the same name in their combat, or 0 if the viewer sees no other. */
export function numberAmongNamesakes(who: Id, seesHidden: boolean): number {
  const members = membersOfCombat(combatsOf(who)[0]?.id ?? "");
  const groups = cache.get(members) ?? groupByName(members);
  cache.set(members, groups);
  const namesakes = (groups.get(who) ?? []).filter((each) => seesHidden || !isHidden(each));
  return namesakes.length > 1 ? namesakes.indexOf(who) + 1 : 0;
}

/** A name and the number at its end, as we write it or as Foundry does: `Zombi 3`, `Zombi (3)`. */
export function splitName(name: string): { base: string; number?: number } {
  const [, base, ours, foundrys] = /^(.*\S) (?:(\d{1,4})|\((\d{1,4})\))$/.exec(name) ?? [];
  return base ? { base, number: Number(ours ?? foundrys) } : { base: name };
}

/** What like NPCs share: they are unlinked tokens of one actor, with one name but for its number. */
export function kinOf(who: Id, name: string): { key: string; name: string } | undefined {
  const [actor, { base }] = [/\.Token\.\w+\.Actor\.(\w+)$/.exec(who)?.[1], splitName(name)];
  return actor ? { key: `${actor} ${base}`, name: base } : undefined;
}
