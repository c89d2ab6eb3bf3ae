import { commitsAppliedTo } from "../../models/actors/characters";
import { readStateIn } from "../../models/world";
import { activeRuleset } from "../../models/world/settings";
import { asInertHtml, localizeText, t } from "../../platform/language";
import { showErrors } from "../../platform/notifications";
import { editsBetween } from "../../rules/shared/campaign/edits";
import type { Character, Id } from "../../rules/state/state";
import { i18n } from "../../rules/state/text";
import { gmIds } from "../shared/cards";
import { sendIfAllowed } from "./send";

/** What follows from a user's own edit of a character or of one of their items. */

/** An option of a write that only follows another, and needs no following itself. */
const FOLLOWS = { asaltoFollows: true };

const find = (who: Id) => readStateIn("").find(who);

/** Tells the GMs of a player's own change. A run of changes to one sheet is one message. */
async function whisperChanges(actor: Actor.Implementation, before: Character, after: Character): Promise<void> {
  const list = game.user.isGM ? [] : editsBetween(activeRuleset(), actor.type, before, after);
  if (!list.length) return;
  const params = { user: { text: game.user.name }, who: { text: after.name }, changes: { list } };
  const text = localizeText(i18n("edits.whisper", params), (who) => find(who)?.name ?? t("name.gone"));
  const content = `<p class="asalto-edit">${asInertHtml(text)}</p>`;
  const last = game.messages.contents.at(-1);
  if (after.making && last?.isAuthor && last.getFlag("asalto", "edited") === after.id)
    await last.update({ content: last.content + content });
  else await ChatMessage.create({ content, whisper: gmIds(), flags: { asalto: { edited: after.id } } });
}

/** One at a time, so that each finds the message that the one before it left. */
let whispering: Promise<void> = Promise.resolve();

async function writeFollowers(actor: Actor.Implementation, before: Character, after: Character): Promise<void> {
  const { fields = {}, skills = [] } = activeRuleset().campaign.followers?.(readStateIn(""), before, after) ?? {};
  const updates = skills.map(({ id, score }): { _id: string; system: object } => ({ _id: id, system: { score } }));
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
    const isReferees = game.user.isGM && !!system && commitsAppliedTo({ system }).length > 0;
    const isUsers = !isReferees && !("asaltoFollows" in options);
    if (actor) edited.set(actor.uuid, isUsers ? find(actor.uuid) : undefined);
  }

  function follow(actor: Actor.Implementation | null, user: string): void {
    if (!actor || user !== game.user.id) return;
    const [before, after] = [edited.get(actor.uuid), find(actor.uuid)];
    edited.delete(actor.uuid);
    if (!before || !after) return;
    if (!after.template) sendIfAllowed(activeRuleset().afterEdit?.(before, after));
    const whisper = () => whisperChanges(actor, before, after);
    showErrors((whispering = whispering.then(whisper, whisper)));
    showErrors(writeFollowers(actor, before, after));
  }

  Hooks.on("preUpdateActor", (actor, { system }, options) => void (system && remember(actor, system, options)));
  Hooks.on("preUpdateItem", ({ parent }, { system }, options) => void (system && remember(parent, system, options)));
  Hooks.on("preCreateItem", ({ parent, system }, _data, options) => remember(parent, system, options));
  Hooks.on("preDeleteItem", ({ parent }, options) => void (game.user.isGM || remember(parent, undefined, options)));
  const ownerOf = ({ parent }: ActiveEffect.Implementation) =>
    game.user.isGM ? null : parent instanceof Item ? parent.parent : parent;
  for (const verb of ["Create", "Update", "Delete"] as const) {
    Hooks.on(`pre${verb}ActiveEffect`, (effect: ActiveEffect.Implementation) => remember(ownerOf(effect), null, {}));
    Hooks.on(
      `${verb.toLowerCase() as Lowercase<typeof verb>}ActiveEffect`,
      (effect: ActiveEffect.Implementation, ...rest: unknown[]) => follow(ownerOf(effect), String(rest.at(-1))),
    );
  }
  Hooks.on("updateActor", (actor, _changed, _options, user) => follow(actor, user));
  Hooks.on("updateItem", ({ parent }, _changed, _options, user) => follow(parent, user));
  Hooks.on("createItem", ({ parent }, _options, user) => follow(parent, user));
  Hooks.on("deleteItem", ({ parent }, _options, user) => follow(parent, user));
}
