import { commitsAppliedTo, itemSource, marksOwnerOf, readCharacter } from "../../models/characters";
import { actorOf } from "../../models/roster";
import { changeCharacter } from "../../rules/core/apply";
import { isCharacterChange, isCombatChange, type Change, type CharacterChange } from "../../rules/core/changes";
import { differences } from "../../rules/core/same";
import type { Id } from "../../rules/core/state";
import { chatIndex } from "../shared/chat-index";
import { writeRound } from "./encounter";
import { requireWriteLock } from "./write-lock";

/** A document remembers its last few commits, and any that is still to be finished, however old. */
const REMEMBERED = 5;

const worthKeeping = (commit: string, index: number, all: readonly string[]) =>
  index >= all.length - REMEMBERED || chatIndex.unfinished.has(commit.split(":")[0] ?? "");

type Writable = Actor.Implementation | Item.Implementation | Combat.Implementation;

/** Calls `write` unless the document has had this commit. `write` must store `applied` in the same update. */
async function writeOnce(document: Writable, commit: string, write: (applied: string[]) => Promise<unknown>) {
  const applied = commitsAppliedTo(document);
  if (applied.includes(commit)) return;
  await requireWriteLock();
  await write([...applied, commit].filter(worthKeeping));
}

async function writeCharacter(who: Id, commit: string, changes: readonly CharacterChange[]): Promise<void> {
  const actor = actorOf(who);
  if (!actor) return;
  const before = readCharacter(actor);
  const after = changes.reduce(changeCharacter, before);
  const { items, ...fields } = differences(before, after);
  // A copy's marks become its own with its first write.
  const own = marksOwnerOf(actor) === who ? {} : { self: who, marks: after.marks };
  if (Object.keys(fields).length)
    await writeOnce(actor, commit, (applied) => actor.update({ system: { ...fields, ...own, applied } }));
  if (!items) return;
  for (const item of after.items) {
    const [old, document] = [before.items.find(({ id }) => id === item.id), actor.items.get(item.id)];
    const given = changes.some((change) => change.op === "give" && change.item.id === item.id);
    if (old && document && old !== item && !given)
      await writeOnce(document, commit, (applied) =>
        document.update({ system: { ...differences(old, item), applied } }),
      );
  }
  await requireWriteLock();
  const gained = after.items.filter(({ id }) => !actor.items.has(id)).map(itemSource);
  if (gained.length) await actor.createEmbeddedDocuments("Item", gained, { keepId: true });
  await requireWriteLock();
  const kept = new Set(after.items.map(({ id }) => id));
  const lost = before.items.map(({ id }) => id).filter((id) => actor.items.has(id) && !kept.has(id));
  if (lost.length) await actor.deleteEmbeddedDocuments("Item", lost);
}

/** The time up to which the rules have run. Any more on the world's clock came from elsewhere. */
export const processedWorldTime = { seen: 0 };

/** Applies a commit's changes, each document in one update. Safe to run again after an interruption. */
export async function writeChanges(commit: string, changes: readonly Change[]): Promise<void> {
  const byCharacter = new Map<Id, CharacterChange[]>();
  for (const change of changes.filter(isCharacterChange)) {
    byCharacter.set(change.who, [...(byCharacter.get(change.who) ?? []), change]);
  }
  const writes = await Promise.allSettled([...byCharacter].map(([who, own]) => writeCharacter(who, commit, own)));
  for (const write of writes) if (write.status === "rejected") throw write.reason;

  const times = changes.filter((change) => change.op === "time");
  const [from, to] = [times[0]?.from, times.at(-1)?.to];
  if (from === game.time.worldTime && to !== undefined && to !== from) {
    await requireWriteLock();
    await game.time.advance(to - from);
    processedWorldTime.seen += to - from;
  }
  const inCombat = changes.filter(isCombatChange);
  const combat = game.combats.get(inCombat[0]?.combat ?? "");
  if (combat) await writeOnce(combat, commit, (applied) => writeRound(combat, inCombat, applied));
}
