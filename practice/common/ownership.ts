import { asData, type Data } from "./objects";
import type { Source, World } from "./protocol";
import { findSource, splitUuid, withId } from "./world";

export const LEVELS = { NONE: 0, LIMITED: 1, OBSERVER: 2, OWNER: 3 };

export const isGM = (user: Data): boolean => Number(user.role) >= 3;

export function ownershipLevel(world: World, user: Source, uuid: string): number {
  if (isGM(user)) return LEVELS.OWNER;
  const { parent, type, id } = splitUuid(uuid);
  if (parent && type !== "Token" && type !== "Combatant") return ownershipLevel(world, user, parent);
  const source = findSource(world, uuid);
  if (!source) return LEVELS.NONE;
  if (type === "User") return id === user._id ? LEVELS.OWNER : LEVELS.NONE;
  if (type === "ChatMessage" || type === "Macro") return source.author === user._id ? LEVELS.OWNER : LEVELS.NONE;
  const ownership = asData((parent ? withId(world.actors, source.actorId) : source)?.ownership);
  return Number(ownership[user._id] ?? ownership.default ?? LEVELS.NONE);
}
