import { activeRuleset } from "../../models/world/settings";
import { readStateIn } from "../../models/world";
import { asInertHtml, localizeText } from "../../platform/language";
import { reportErrors } from "../../platform/notifications";
import { amountIn, changedScores } from "../../rules/shared/campaign/campaign";
import type { Character, Id } from "../../rules/state/state";
import { i18n } from "../../rules/state/text";
import { gmIds } from "../shared/cards";
import { sendIfAllowed } from "./send";

/** What follows from a user's own edit of a character or of one of their items. */

/** An option of a write that only follows another, and needs no following itself. */
const FOLLOWS = { asaltoFollows: true };

const find = (who: Id) => readStateIn("").find(who);

/** Tells the GMs of a player's own change to a finished character's scores. */
async function whisperChanges(before: Character, after: Character): Promise<void> {
  const { campaign } = activeRuleset();
  const changes = game.user.isGM || after.making ? [] : changedScores(campaign.scores(before), campaign.scores(after));
  if (!changes.length) return;
  const list = changes.map(({ label, unit, from, value }) =>
    i18n("edits.change", { name: label, from: amountIn(unit, from), to: amountIn(unit, value) }),
  );
  const text = localizeText(
    i18n("edits.whisper", { user: { text: game.user.name }, who: { text: after.name }, changes: { list } }),
  );
  await ChatMessage.create({ content: `<p class="asalto-edit">${asInertHtml(text)}</p>`, whisper: gmIds() });
}

async function writeFollowers(actor: Actor.Implementation, before: Character, after: Character): Promise<void> {
  const { fields = {}, skills = [] } = activeRuleset().campaign.followers?.(readStateIn(""), before, after) ?? {};
  const updates = skills.map(({ id, score }) => ({ _id: id, system: { score } }));
  await Promise.all([
    Object.keys(fields).length && actor.update({ system: fields }, FOLLOWS as object),
    updates.length && actor.updateEmbeddedDocuments("Item", updates, FOLLOWS as object),
  ]);
}

/** Call at `ready`. */
export function watchEdits(): void {
  const edited = new Map<Id, Character | undefined>();

  /** The referee's own writes carry `applied`. */
  function remember(actor: Actor.Implementation | null, system: object | null | undefined, options: object): void {
    const isUsers =
      !(system && "applied" in system && Array.isArray(system.applied) && system.applied.length) &&
      !("asaltoFollows" in options);
    if (actor) edited.set(actor.uuid, isUsers ? find(actor.uuid) : undefined);
  }

  function follow(actor: Actor.Implementation | null, user: string): void {
    if (!actor || user !== game.user.id) return;
    const [before, after] = [edited.get(actor.uuid), find(actor.uuid)];
    edited.delete(actor.uuid);
    if (!before || !after || after.template) return;
    sendIfAllowed(activeRuleset().afterEdit?.(before, after));
    reportErrors(whisperChanges(before, after));
    reportErrors(writeFollowers(actor, before, after));
  }

  Hooks.on("preUpdateActor", (actor, { system }, options) => void (system && remember(actor, system, options)));
  Hooks.on("preUpdateItem", ({ parent }, { system }, options) => void (system && remember(parent, system, options)));
  Hooks.on("preCreateItem", ({ parent, system }, _data, options) => remember(parent, system, options));
  Hooks.on("preDeleteItem", ({ parent }, options) => void (game.user.isGM || remember(parent, undefined, options)));
  Hooks.on("updateActor", (actor, _changed, _options, user) => follow(actor, user));
  Hooks.on("updateItem", ({ parent }, _changed, _options, user) => follow(parent, user));
  Hooks.on("createItem", ({ parent }, _options, user) => follow(parent, user));
  Hooks.on("deleteItem", ({ parent }, _options, user) => follow(parent, user));
}
