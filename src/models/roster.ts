import { actorAt, onHook } from "../platform/documents";
import type { Id } from "../rules/core/state";

/** Who is in the world and in each combat. It is read once, and again only after somebody comes or goes. */
interface Roster {
  actors: Map<Id, Actor.Implementation>;
  members: Map<string, Id[]>;
  combats: Map<Id, string[]>;
  hidden: Set<Id>;
}

let roster: Roster | undefined;

function readRoster(): Roster {
  const read: Roster = { actors: new Map(), members: new Map(), combats: new Map(), hidden: new Set() };
  const moulds = new Set<string | null>();
  const seen = new Set<Id>();
  for (const scene of game.scenes) {
    for (const { actor, actorId, actorLink, hidden } of scene.tokens) {
      if (!actor) continue;
      if (!actorLink) moulds.add(actorId);
      read.actors.set(actor.uuid, actor);
      (hidden ? read.hidden : seen).add(actor.uuid);
    }
  }
  for (const id of seen) read.hidden.delete(id);
  // An actor that unlinked tokens are copied from is not a character besides them.
  for (const actor of game.actors) if (!moulds.has(actor.id)) read.actors.set(actor.uuid, actor);
  for (const combat of game.combats) {
    const members = new Set<Id>();
    for (const { actor, hidden } of combat.combatants) {
      if (!actor) continue;
      members.add(actor.uuid);
      read.actors.set(actor.uuid, actor);
      if (hidden) read.hidden.add(actor.uuid);
    }
    read.members.set(combat.id, [...members]);
    for (const id of members) read.combats.set(id, [...(read.combats.get(id) ?? []), combat.id]);
  }
  return read;
}

const current = () => (roster ??= readRoster());

export const actorsInPlay = () => [...current().actors.values()];

export const actorOf = (id: Id) => current().actors.get(id) ?? actorAt(id);

export const membersOfCombat = (combat: string): readonly Id[] => current().members.get(combat) ?? [];

/** Hidden on the map or in the tracker: players are not to learn of them. */
export const isHidden = (id: Id) => current().hidden.has(id);

/** The combat that a character is in, one under way if there is any; otherwise the table's own. */
export function combatFor(who?: Id) {
  const own = (who ? (current().combats.get(who) ?? []) : []).flatMap((id) => game.combats.get(id) ?? []);
  return own.find((combat) => combat.started) ?? own[0] ?? game.combat ?? undefined;
}

const MEMBERSHIP_FIELDS = ["hidden", "actorId", "actorLink", "tokenId"];

export function watchRoster(onChange: () => void): void {
  const forget = () => {
    roster = undefined;
    onChange();
  };
  for (const name of ["Actor", "Token", "Scene", "Combat", "Combatant"]) {
    onHook(`create${name}`, forget);
    onHook(`delete${name}`, forget);
  }
  for (const name of ["updateToken", "updateCombatant"]) {
    onHook(name, (_: unknown, changed: object) => MEMBERSHIP_FIELDS.some((field) => field in changed) && forget());
  }
  onHook("ready", forget);
}
