import { actorOf } from "../../models/roster";
import { statusEffectFor } from "../../models/status-effects";
import { activeRuleset, readState } from "../../models/world";
import { isCharacterChange, type Change } from "../../rules/core/changes";
import type { Id } from "../../rules/core/state";
import { requireWriteLock } from "./write-lock";

async function syncIconsOf(who: Id): Promise<void> {
  const [ruleset, actor, state] = [activeRuleset(), actorOf(who), readState(who)];
  const character = state.find(who);
  if (!actor || !character) return;
  const active = new Set(ruleset.statuses(state, character).map(({ id }) => id));
  const statuses = ruleset.statusKinds.map(({ id }) => statusEffectFor(id));
  const stale = statuses.filter(({ id }) => actor.statuses.has(id) && !active.has(id));
  const missing = statuses.filter(({ id }) => active.has(id) && !actor.statuses.has(id));
  const effects = await Promise.all(
    missing.map(async ({ id, _id }) => ({
      ...(await ActiveEffect.implementation.fromStatusEffect(id)).toObject(),
      _id,
    })),
  );
  await requireWriteLock();
  const toDelete = stale.map(({ _id }) => _id).filter((id) => actor.effects.has(id));
  if (toDelete.length) await actor.deleteEmbeddedDocuments("ActiveEffect", toDelete);
  await requireWriteLock();
  const toCreate = effects.filter(({ _id }) => !actor.effects.has(_id));
  if (toCreate.length) await actor.createEmbeddedDocuments("ActiveEffect", toCreate, { keepId: true });
}

/** Makes tokens show the statuses that the rules derive. It writes only where they differ. */
export async function syncIcons(ids: Iterable<Id>): Promise<void> {
  // An actor may be deleted while its icons are being written.
  const unlessGone = (who: Id) => (error: unknown) => {
    if (actorOf(who)) throw error;
  };
  await Promise.all([...new Set(ids)].map((who) => syncIconsOf(who).catch(unlessGone(who))));
}

export const allCharacterIds = () =>
  readState()
    .everyone()
    .map(({ id }) => id);

/** Those whose statuses these changes may have altered. */
export function affectedBy(changes: readonly Change[]): Id[] {
  if (changes.some(({ op }) => op === "time" || op === "round")) return allCharacterIds();
  const state = readState();
  return changes.flatMap((change) => {
    if (!isCharacterChange(change)) return change.op === "entry" ? [change.who] : [];
    const marks = [...(state.find(change.who)?.marks ?? []), ...(change.op === "unmark" ? [change.mark] : [])];
    return [change.who, ...marks.flatMap(({ at }) => at ?? [])];
  });
}
