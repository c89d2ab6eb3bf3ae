import { actorOf } from "../../models/roster";
import { statusEffectFor } from "../../models/status-effects";
import { activeRuleset, readState } from "../../models/world";
import { createEmbedded, deleteEmbedded, sourceOf } from "../../platform/documents";
import { isCharacterChange, type Change } from "../../rules/core/changes";
import type { Id } from "../../rules/core/state";
import { requireWriteLock } from "./write-lock";

async function matchIcons(who: Id): Promise<void> {
  const [ruleset, actor, state] = [activeRuleset(), actorOf(who), readState(who)];
  const character = state.find(who);
  if (!actor || !character) return;
  const active = new Set(ruleset.statuses(state, character).map(({ id }) => id));
  const shown = ruleset.statusKinds.filter(({ id }) => actor.statuses.has(id));
  const stale = shown.filter(({ id }) => !active.has(id)).map(({ id }) => statusEffectFor(id)._id);
  const missing = ruleset.statusKinds.filter(({ id }) => active.has(id) && !actor.statuses.has(id));
  const effects = await Promise.all(
    missing.map(async ({ id }) => ({
      ...sourceOf<object>(await ActiveEffect.implementation.fromStatusEffect(id)),
      _id: statusEffectFor(id)._id,
    })),
  );
  await requireWriteLock();
  await deleteEmbedded(
    actor,
    "ActiveEffect",
    stale.filter((id) => actor.effects.has(id)),
  );
  await requireWriteLock();
  await createEmbedded(
    actor,
    "ActiveEffect",
    effects.filter(({ _id }) => !actor.effects.has(_id)),
  );
}

/** Makes tokens show the statuses that the rules derive. It writes only where they differ. */
export async function syncIcons(ids: Iterable<Id>): Promise<void> {
  // An actor may be deleted while its icons are being written.
  const unlessGone = (who: Id) => (error: unknown) => {
    if (actorOf(who)) throw error;
  };
  await Promise.all([...new Set(ids)].map((who) => matchIcons(who).catch(unlessGone(who))));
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
