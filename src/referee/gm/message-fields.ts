import type { Exchange } from "../../models/messages/exchange";
import { actorOf, tokensOf } from "../../models/world/roster";
import { readStateIn } from "../../models/world";
import { asInertHtml, t } from "../../platform/language";
import { findItem } from "../../rules/state/items";
import { cardForUser } from "../shared/cards";
import { publicSection } from "../shared/card-text";

/** What every player may see of a card, a paragraph for each line. */
export function contentOf(exchange: Exchange, whispered: boolean): string {
  const [section] = publicSection({ exchange, whispered, provisional: false });
  if (!section) return t("card.plain");
  const state = { undoing: "undone", undone: "undone", discarded: "discarded", void: "void" }[
    exchange.status as string
  ];
  const lines = section.lines.map(({ text, result }) => [text, result].filter(Boolean).join(" → "));
  return [section.heading ?? section.title ?? "", ...lines, ...(state ? [t(`card.state.${state}`)] : [])]
    .map((line) => `<p>${asInertHtml(line)}</p>`)
    .join("\n");
}

/** The weapon or skill that an action is made with. */
function itemIdOf({ intent, combat }: Exchange): string | undefined {
  const reference = [Reflect.get(intent, "with"), Reflect.get(intent, "skill")].find(
    (each) => typeof each === "string",
  );
  return reference && findItem(readStateIn(combat).find(intent.by ?? "")?.items ?? [], reference)?.id;
}

/** The fields of a card's message that Foundry's export and modules read. They hold only what every player may know. */
export function messageFieldsOf(exchange: Exchange, whispered: boolean) {
  const seen = whispered ? undefined : cardForUser(exchange);
  const { intent, names } = exchange;
  const named = names.find(({ who, hidden }) => who === intent.by && !hidden);
  const actor = seen && named && actorOf(named.who);
  const token = actor && tokensOf(actor.uuid).find(({ hidden }) => !hidden);
  const hasDice = !!seen?.lines.some(({ type }) => type === "roll");
  // Modules animate the item of a message, and a reload must not look like a shot.
  const usesItem = actor && (hasDice || seen.needs.length > 0);
  return {
    content: contentOf(exchange, whispered),
    speaker: {
      alias: named?.name ?? "Asalto",
      actor: actor?.id ?? null,
      token: token?.id ?? null,
      scene: token?.parent?.id ?? null,
    },
    sound: hasDice ? CONFIG.sounds.dice : null,
    flags: { asalto: { itemId: (usesItem && itemIdOf(exchange)) || null } },
  };
}
