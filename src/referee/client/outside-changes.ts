import { actorOf, characterIdOf, combatsOf, tokensOf } from "../../models/roster";
import { activeRuleset, readStateIn } from "../../models/world";
import { onHook, update } from "../../platform/documents";
import { reportErrors } from "../../platform/notifications";
import type { Intent } from "../../rules/core/intent";
import type { Character, Id } from "../../rules/core/state";
import { permissionRefusal } from "../shared/permissions";
import { sendIntent } from "./send";

/** What follows from changes made with Foundry's own controls. The client that makes one sees to it. */

function send(intent: Intent | undefined): void {
  if (intent && !permissionRefusal(game.user.id, activeRuleset(), intent)) reportErrors(sendIntent(intent));
}

const find = (who: Id) => readStateIn("").find(who);

/** Such as 0 PdV typed on a sheet. The referee's own writes carry `applied`. */
function watchEdits(): void {
  const edited = new Map<Id, Character | undefined>();
  onHook("preUpdateActor", ({ uuid }: { uuid: Id }, { system }: { system?: object }) => {
    edited.set(uuid, system && !("applied" in system) ? find(uuid) : undefined);
  });
  onHook("updateActor", ({ uuid }: { uuid: Id }, _changed: object, _options: object, user: string) => {
    if (user !== game.user.id) return;
    const [before, after] = [edited.get(uuid), find(uuid)];
    edited.delete(uuid);
    if (before && after && !after.template) send(activeRuleset().afterEdit?.(before, after));
  });
}

function watchDeletions(): void {
  /** Everybody as they were, since a link to somebody who is deleted can't be followed afterwards. */
  const known = new Map<Id, Character>();
  function tell(): void {
    const left = [...known.values()].filter(({ id }) => actorOf(id) && !find(id)?.template);
    for (const character of known.values()) {
      if (actorOf(character.id)) continue;
      known.delete(character.id);
      send(activeRuleset().afterDeletion?.(character, left));
    }
  }
  for (const name of ["Actor", "Token", "Scene"]) {
    onHook(`preDelete${name}`, () => {
      known.clear();
      for (const character of readStateIn("").everyone()) known.set(character.id, character);
    });
    // Several may be deleted at once.
    onHook(`delete${name}`, (_: unknown, _options: object, user: string) => user === game.user.id && setTimeout(tell));
  }
}

/** Hides or reveals a character, on the map and in every combat. */
export async function setHidden(who: Id, hidden: boolean): Promise<void> {
  const combatants = combatsOf(who).flatMap((combat) =>
    combat.combatants.filter((each) => characterIdOf(each) === who),
  );
  const unlike = [...tokensOf(who), ...combatants].filter((document) => document.hidden !== hidden);
  await Promise.all(unlike.map((document) => update(document, { hidden })));
}

interface Hideable {
  actor: { uuid: string } | null;
  hidden: boolean;
}

/** A token and its combatant are one switch. Of a character's several tokens, any may be hidden by itself. */
function watchHiding(): void {
  for (const name of ["Token", "Combatant"]) {
    onHook(`update${name}`, (document: Hideable, changed: object, _options: object, user: string) => {
      const who = characterIdOf(document);
      if (!who || !("hidden" in changed) || user !== game.user.id) return;
      const alike = tokensOf(who).every(({ hidden }) => hidden === document.hidden);
      if (name === "Combatant" || alike) reportErrors(setHidden(who, document.hidden));
    });
  }
}

/** A character goes by their token's name, so a linked token that bore the old name takes the new one. */
function watchNames(): void {
  const names = new Map<Id, string>();
  onHook("preUpdateActor", ({ uuid, name }: { uuid: Id; name: string }) => void names.set(uuid, name));
  onHook("updateActor", ({ uuid }: { uuid: Id }, { name }: { name?: string }, _options: object, user: string) => {
    const tokens = name && user === game.user.id ? game.scenes.contents.flatMap(({ tokens }) => tokens.contents) : [];
    for (const token of tokens) {
      if (token.actor?.uuid === uuid && token.name === names.get(uuid)) reportErrors(update(token, { name }));
    }
  });
}

/** Call at `ready`. */
export function watchOutsideChanges(): void {
  if (activeRuleset().afterEdit) watchEdits();
  if (activeRuleset().afterDeletion) watchDeletions();
  watchHiding();
  watchNames();
}
