import { SECRECIES } from "../rules/core/card-view";
import { STATUSES, type Exchange } from "./exchange";
import { records, strings } from "./fields";

const { BooleanField, NumberField, ObjectField, StringField } = foundry.data.fields;

const requestSchema = () => ({ request: new ObjectField() });

class RequestData extends foundry.abstract.TypeDataModel<ReturnType<typeof requestSchema>, ChatMessage.Implementation> {
  static override defineSchema = requestSchema;
}

const cardSchema = () =>
  ({
    status: new StringField({ required: true, choices: [...STATUSES], initial: "open" }),
    requester: new StringField({ required: true }),
    secrecy: new StringField({ required: true, choices: [...SECRECIES], initial: "public" }),
    combat: new StringField({ required: true }),
    intent: new ObjectField(),
    forced: new BooleanField(),
    titles: records(),
    refusals: records(),
    names: records(),
    answers: records(),
    offered: records(),
    needs: records(),
    trace: records(),
    lateLines: records(),
    changes: records(),
    sequels: records(),
    writes: records(),
    moments: records(),
    revisions: records(),
    uses: strings(),
    next: records(),
    inverse: records(),
    order: new NumberField({ required: true, nullable: false, integer: true, min: 0, initial: 0 }),
    rewound: new BooleanField(),
    requests: strings(),
  }) satisfies Record<keyof Exchange, unknown>;

class CardData extends foundry.abstract.TypeDataModel<ReturnType<typeof cardSchema>, ChatMessage.Implementation> {
  static override defineSchema = cardSchema;
}

export const MESSAGE_MODELS = { request: RequestData, card: CardData };

/** What we need of a chat message. */
export interface Posted {
  id: string | null;
  type: string;
  system: object;
  author: { id: string | null; isGM: boolean } | null;
}

/** A card's data, to read only. Anyone can post a message of this type, but only a GM's is a card. */
export function exchangeIn(message: Posted | undefined): Readonly<Exchange> | undefined {
  // A card outlives the user who refereed it, and a player can't post without an author.
  return message?.type === "card" && (message.author?.isGM ?? true) ? (message.system as Exchange) : undefined;
}

export const exchangeAt = (card: string) => exchangeIn(game.messages.get(card));

/** A request as its author wrote it, still unchecked. */
export const requestIn = (message: Posted): unknown => (message.system as { request?: unknown }).request;
