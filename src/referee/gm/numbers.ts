import { readStateIn } from "../../models/world";
import { kinOf, splitName } from "../../models/world/namesakes";
import { combatsOf } from "../../models/world/roster";
import { isInParty, isKnown } from "../../rules/knowledge/who-is-there";
import { canSee } from "../../rules/map/places";
import type { Id, State } from "../../rules/state/state";
import { addTask, onBecomingReferee } from "./queue";
import { requireWriteLock } from "./write-lock";

/** Like NPCs get numbers as the players first see them. The number goes in the token's name, so it is the same everywhere. */

/** Whether a player can know of an NPC: from the tracker, or by seeing them. */
function isSeen(state: State, who: Id): boolean {
  const character = state.find(who);
  if (!character || !isKnown(state, character)) return false;
  const eyes = state.everyone().filter((each) => isInParty(each) && each.position?.map === character.position?.map);
  return (
    combatsOf(who).some(({ started, active }) => started || active) ||
    !eyes.length ||
    eyes.some(({ id }) => canSee(state, id, who))
  );
}

/** The names that a scene's tokens should have and don't, and the last number given to each kind. */
function numbersFor(scene: Scene.Implementation, state: State) {
  const last = new Map((scene.getFlag("asalto", "numbers") ?? []).map(({ kin, number }) => [kin, number]));
  const kinds = new Map<string, TokenDocument.Implementation[]>();
  for (const token of scene.tokens) {
    const kin = kinOf(token.actor?.uuid ?? "", token.name)?.key;
    if (kin && !kinds.get(kin)?.push(token)) kinds.set(kin, [token]);
  }
  const names: { _id: string; name: string }[] = [];
  for (const [kin, tokens] of kinds) {
    // A pasted token has the name of the one that it was copied from.
    const taken = new Set<number | undefined>([undefined]);
    const lacking = tokens.filter(({ name }) => taken.size === taken.add(splitName(name).number).size);
    if (!lacking.length) continue;
    const seen = tokens.filter((token) => isSeen(state, token.actor?.uuid ?? ""));
    let number = last.get(kin) ?? 0;
    const next = (): number => (taken.has(++number) ? next() : number);
    const getsOne = number > 0 || seen.length > 1;
    for (const token of lacking) {
      const { base } = splitName(token.name);
      const name = getsOne && seen.includes(token) ? `${base} ${next()}` : base;
      if (name !== token.name) names.push({ _id: token.id ?? "", name });
    }
    if (number) last.set(kin, number);
  }
  return { names, numbers: [...last].map(([kin, number]) => ({ kin, number })) };
}

async function numberTokens(): Promise<void> {
  for (const scene of game.scenes.filter(
    ({ active, id }) => active || game.combats.some((each) => each.scene?.id === id),
  )) {
    const { names, numbers } = numbersFor(scene, readStateIn(""));
    if (!names.length) continue;
    await requireWriteLock();
    // The count goes first, so that no number is given twice.
    await scene.setFlag("asalto", "numbers", numbers);
    await scene.updateEmbeddedDocuments("Token", names);
  }
}

export function watchNumbers(): void {
  const refresh = () => addTask("numbers", numberTokens);
  onBecomingReferee(refresh);
  for (const name of [
    "createToken",
    "updateToken",
    "updateWall",
    "deleteWall",
    "updateScene",
    "createCombatant",
  ] as const)
    Hooks.on(name, refresh);
  Hooks.on("updateCombatant", (_combatant, changed) => "hidden" in changed && refresh());
}
