import { characterFor, characterIdOf, membersOfCombat } from "../../models/world/roster";
import { readStateIn } from "../../models/world";
import { newIntent } from "../../rules/engine/intent";
import type { Id } from "../../rules/state/state";
import { entryOf } from "../../rules/shared/turns/turn-order";
import { actAsReferee } from "./commit";
import { syncMirrors } from "./encounter";
import { allCharacterIds, syncIcons } from "./icons";
import { addTask, onBecomingReferee } from "./queue";
import { isReferee, requireWriteLock } from "./write-lock";

/**
 * Handles combatants who join or leave. A combat under way lists in a flag those who have been handled, so that a new
 * referee can find the rest.
 */

const newcomers = new Set<Id>();
/** By combat. */
const leavers = new Map<string, Id[]>();

function memberLists() {
  return game.combats.contents.flatMap((combat) => {
    const known = combat.getFlag("asalto", "members");
    return combat.started && Array.isArray(known)
      ? [{ combat, known: known.map((who) => characterFor(who)), members: membersOfCombat(combat.id) }]
      : [];
  });
}

async function updateMemberLists(): Promise<void> {
  for (const { combat, known, members } of memberLists()) {
    if (leavers.size || members.some((id) => newcomers.has(id)) || String(known) === String(members)) continue;
    await requireWriteLock();
    await combat.setFlag("asalto", "members", [...members]);
  }
}

/** Newcomers to a round under way roll for the slots that are still to come. */
function onJoined(combat: string, newcomer: Id): void {
  newcomers.add(newcomer);
  addTask(`join ${combat}`, async () => {
    const state = readStateIn(combat);
    const who = membersOfCombat(combat).filter((id) => newcomers.delete(id) && !entryOf(state, id));
    if (who.length && state.combat?.round)
      await actAsReferee(foundry.utils.randomID(), newIntent({ do: "join", who }), combat);
    await updateMemberLists();
  });
}

function onLeft(combat: string, who: Id | undefined): void {
  if (who) leavers.set(combat, [...(leavers.get(combat) ?? []), who]);
  addTask(`leave ${combat}`, async () => {
    const state = readStateIn(combat);
    const present = [...new Set(leavers.get(combat))].filter(
      (id) => state.find(id) && !state.combat?.members.includes(id),
    );
    leavers.delete(combat);
    if (present.length) await actAsReferee(foundry.utils.randomID(), newIntent({ do: "leave", who: present }), combat);
    await syncIcons(allCharacterIds());
    await updateMemberLists();
  });
}

function handleMissedChanges(): void {
  newcomers.clear();
  leavers.clear();
  for (const { combat, known, members } of memberLists()) {
    const [before, now] = [new Set(known), new Set(members)];
    for (const who of known) if (!now.has(who)) onLeft(combat.id, who);
    for (const who of members) if (!before.has(who)) onJoined(combat.id, who);
  }
}

const MAY_OUTDATE_MIRRORS = [
  "updateActor",
  "createActiveEffect",
  "deleteActiveEffect",
  "deleteActor",
  "deleteToken",
  "createCombat",
  "updateCombat",
  "createCombatant",
  "updateCombatant",
  "deleteCombatant",
] as const;

export function watchCombatants(): void {
  onBecomingReferee(handleMissedChanges);
  const refreshMirrors = () => addTask("mirrors", syncMirrors);
  onBecomingReferee(refreshMirrors);
  Hooks.on("updateCombatant", (_combatant, changed) => {
    if (isReferee() && ("actorId" in changed || "tokenId" in changed)) handleMissedChanges();
  });
  Hooks.on("createCombatant", (combatant) => {
    const [{ parent }, who] = [combatant, characterIdOf(combatant)];
    if (who && parent?.id && parent.started && isReferee()) onJoined(parent.id, who);
  });
  Hooks.on("deleteCombatant", (each) => isReferee() && onLeft(each.parent?.id ?? "", characterIdOf(each)));
  for (const name of MAY_OUTDATE_MIRRORS) Hooks.on(name, refreshMirrors);
}
