import { characterFor, membersOfCombat, whoIs } from "../models/roster";
import { readStateIn } from "../models/world";
import { onHook } from "../platform/documents";
import { entryOf } from "../rules/core/order";
import type { Id } from "../rules/core/state";
import { actAsReferee } from "./commit";
import { flagOf, setFlag } from "../platform/flags";
import { everybody, keepIconsInStep } from "./icons";
import { addChore, onTakingSeat } from "./queue";
import { isReferee, requireSeat } from "./seat";

/** Who comes and goes. A combat under way lists those that have been dealt with, so that no tab takes the rest with it. */

const newcomers = new Set<Id>();
/** By combat. */
const leavers = new Map<string, Id[]>();

function rollsUnderWay() {
  return game.combats.contents.flatMap((combat) => {
    const known = flagOf(combat, "members");
    return combat.started && Array.isArray(known)
      ? [{ combat, known: (known as Id[]).map((who) => characterFor(who)), members: membersOfCombat(combat.id) }]
      : [];
  });
}

async function updateRolls(): Promise<void> {
  for (const { combat, known, members } of rollsUnderWay()) {
    if (leavers.size || members.some((id) => newcomers.has(id)) || String(known) === String(members)) continue;
    await requireSeat();
    await setFlag(combat, "members", members);
  }
}

/** Newcomers to a round under way roll for the slots that are still to come. */
function welcome(combat: string, newcomer: Id): void {
  newcomers.add(newcomer);
  addChore(`join ${combat}`, async () => {
    const state = readStateIn(combat);
    const who = membersOfCombat(combat).filter((id) => newcomers.delete(id) && !entryOf(state, id));
    if (who.length && state.combat?.round) await actAsReferee(foundry.utils.randomID(), { do: "join", who }, combat);
    await updateRolls();
  });
}

function seeOff(combat: string, who: Id | undefined): void {
  if (who) leavers.set(combat, [...(leavers.get(combat) ?? []), who]);
  addChore(`leave ${combat}`, async () => {
    const state = readStateIn(combat);
    const present = [...new Set(leavers.get(combat))].filter(
      (id) => state.find(id) && !state.combat?.members.includes(id),
    );
    leavers.delete(combat);
    if (present.length) await actAsReferee(foundry.utils.randomID(), { do: "leave", who: present }, combat);
    await keepIconsInStep(everybody());
    await updateRolls();
  });
}

function catchUp(): void {
  newcomers.clear();
  leavers.clear();
  for (const { combat, known, members } of rollsUnderWay()) {
    const [before, now] = [new Set(known), new Set(members)];
    for (const who of known) if (!now.has(who)) seeOff(combat.id, who);
    for (const who of members) if (!before.has(who)) welcome(combat.id, who);
  }
}

interface Seated {
  actor: { uuid: string } | null;
  parent: { id: string | null; started: boolean } | null;
}

export function watchComingsAndGoings(): void {
  onTakingSeat(catchUp);
  onHook("createCombatant", (combatant: Seated) => {
    const [{ parent }, who] = [combatant, whoIs(combatant)];
    if (who && parent?.id && parent.started && isReferee()) welcome(parent.id, who);
  });
  onHook("deleteCombatant", (combatant: Seated) => isReferee() && seeOff(combatant.parent?.id ?? "", whoIs(combatant)));
}
