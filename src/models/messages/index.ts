import { SECRECIES } from "../../rules/knowledge/card-view";
import type { SquadOrder } from "../../rules/shared/squads/order";
import { EXCHANGE_STATUSES, type Exchange } from "./exchange";
import { choiceField, record, records, strings, textField } from "../fields";
import { convertCard } from "../older/cards";

const { BooleanField, NumberField, ObjectField, StringField } = foundry.data.fields;

const requestSchema = () => ({ request: new ObjectField() });

class RequestData extends foundry.abstract.TypeDataModel<ReturnType<typeof requestSchema>, ChatMessage.Implementation> {
  static override defineSchema = requestSchema;
}

const stampField = () => new NumberField({ required: true, nullable: false, integer: true, min: 0, initial: 0 });

const cardSchema = () =>
  ({
    status: choiceField(EXCHANGE_STATUSES, "open"),
    requester: new StringField({ required: true }),
    secrecy: choiceField(SECRECIES, "public"),
    rollMode: choiceField(SECRECIES, "public"),
    combat: new StringField({ required: true }),
    intent: record<Exchange["intent"]>(),
    forced: new BooleanField(),
    titles: records<Exchange["titles"][number]>(),
    refusals: records<Exchange["refusals"][number]>(),
    names: records<Exchange["names"][number]>(),
    answers: records<Exchange["answers"][number]>(),
    submitted: records<Exchange["submitted"][number]>(),
    needs: records<Exchange["needs"][number]>(),
    trace: records<Exchange["trace"][number]>(),
    changes: records<Exchange["changes"][number]>(),
    writes: records<Exchange["writes"][number]>(),
    next: records<Exchange["next"][number]>(),
    stamp: stampField(),
    revised: stampField(),
    moments: records<Exchange["moments"][number]>(),
    playedAgain: choiceField(["no", "gm", "everyone"], "no"),
    changedCards: strings(),
    inPresent: new BooleanField(),
    rewound: new BooleanField(),
    requests: strings(),
    squad: textField(),
  }) satisfies Record<keyof Exchange, unknown>;

class CardData extends foundry.abstract.TypeDataModel<ReturnType<typeof cardSchema>, ChatMessage.Implementation> {
  static override defineSchema = cardSchema;
  static override migrateData = convertCard;
}

/** A squad's order, as its message stores it. Only the GMs get that message. */
export interface Squad extends Pick<Exchange, "requester" | "combat" | "secrecy"> {
  order: SquadOrder;
  /** When it was given, among all cards. */
  stamp: number;
  /** It may have lines left to play. */
  running: boolean;
}

const squadSchema = () =>
  ({
    requester: textField(),
    combat: textField(),
    secrecy: choiceField(SECRECIES, "public"),
    order: record<SquadOrder>(),
    stamp: stampField(),
    running: new BooleanField(),
  }) satisfies Record<keyof Squad, unknown>;

class SquadData extends foundry.abstract.TypeDataModel<ReturnType<typeof squadSchema>, ChatMessage.Implementation> {
  static override defineSchema = squadSchema;
}

export const MESSAGE_MODELS = { request: RequestData, card: CardData, squad: SquadData };

declare module "fvtt-types/configuration" {
  interface DataModelConfig {
    ChatMessage: typeof MESSAGE_MODELS;
  }
}

/** A card outlives the user who refereed it, and a player can't post without an author. */
const isByGM = (message: ChatMessage.Implementation) => message.author?.isGM ?? true;

/** A card's data, to read only. Anyone can post a message of this type, but only a GM's is a card. */
export function exchangeIn(message: ChatMessage.Implementation | undefined): Readonly<Exchange> | undefined {
  return message?.system instanceof CardData && isByGM(message) ? message.system : undefined;
}

/** The data of the card with this id. */
export const exchangeAt = (card: string) => exchangeIn(game.messages.get(card));

/** The squad's order with this id. */
export function squadAt(id: string): Readonly<Squad> | undefined {
  const message = game.messages.get(id);
  return message?.system instanceof SquadData && isByGM(message) ? message.system : undefined;
}

/** A request as its author wrote it, still unchecked. */
export const requestIn = (message: ChatMessage.Implementation): unknown =>
  message.system instanceof RequestData ? message.system.request : undefined;
