import type { Guesses } from "../common/guesses";
import { assertStorable } from "../common/objects";
import { isGM, LEVELS, ownershipLevel } from "../common/ownership";
import { EMBEDDED, WORLD_DOCUMENTS, type Source, type World, type Write } from "../common/protocol";
import { findSource, splitUuid, uuidOf } from "../common/world";

/** Throws unless the whole write can be applied, so that a refused one changes nothing. */
export function checkWrite(world: World, user: Source, write: Write, guesses: Guesses): void {
  const { action, type, parent, data } = write;
  if (!isPossible(write)) throw new Error(`Cannot ${action} a ${type} in ${parent ?? "the world"}`);
  if (parent && !findSource(world, parent)) throw new Error(`${parent} does not exist`);
  if (new Set(data.map((entry) => entry._id)).size < data.length) throw new Error(`One write names a ${type} twice`);
  for (const entry of data) {
    if (!/^[A-Za-z0-9]{16}$/.test(entry._id)) throw new Error(`"${entry._id}" is not an id of 16 letters and digits`);
    assertStorable(entry, type);
    const uuid = uuidOf(parent, type, entry._id);
    const exists = Boolean(findSource(world, uuid));
    const mayReplace = !guesses.duplicateIdIsRejected && !parent && isGM(user);
    if (action === "create" && exists && !mayReplace) throw new Error(`${uuid} already exists`);
    if (action !== "create" && !exists) throw new Error(`${uuid} does not exist`);
    if (!isGM(user) && !playerMay(world, user, write, entry, guesses)) {
      throw new Error(`User ${String(user.seat)} lacks permission to ${action} ${uuid}`);
    }
  }
}

function isPossible({ action, type, parent }: Write): boolean {
  if (!["create", "update", "delete"].includes(action)) return false;
  if (!parent) return WORLD_DOCUMENTS.some((name) => name === type);
  const holder = splitUuid(parent).type;
  return holder === "Token" ? type === "Actor" && action === "update" : Boolean(EMBEDDED[holder]?.includes(type));
}

function playerMay(world: World, user: Source, write: Write, entry: Source, guesses: Guesses): boolean {
  const { action, type, parent } = write;
  const owns = (uuid: string) => ownershipLevel(world, user, uuid) === LEVELS.OWNER;
  const ownsIt = owns(uuidOf(parent, type, entry._id));
  const updatesOnly = (...keys: string[]) =>
    action === "update" && Object.keys(entry).every((key) => key === "_id" || keys.includes(key));
  switch (type) {
    case "ChatMessage":
    case "Macro":
      return action === "create" ? entry.author === user._id : ownsIt && (entry.author ?? user._id) === user._id;
    case "Combat":
      return updatesOnly("round", "turn");
    case "Combatant": {
      const system = guesses.ownersWriteCombatantSystem ? ["system"] : [];
      return ownsIt && updatesOnly("initiative", "flags", "defeated", ...system);
    }
    case "Token":
      return ownsIt && updatesOnly("x", "y", "elevation", "flags", "texture");
    case "Wall":
      return updatesOnly("ds");
    case "User":
      return ownsIt && updatesOnly("character", "flags", "hotbar");
    default:
      if (parent) return owns(parent) && !(type === "Actor" && "ownership" in entry);
      return ownsIt && action === "update" && !("ownership" in entry);
  }
}
