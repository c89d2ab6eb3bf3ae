import * as v from "valibot";
import { choiceEntries, overrideEntries, rollEntries } from "../../rules/engine/answers";
import { SECRECIES } from "../../rules/knowledge/card-view";
import { derivedId } from "../../rules/state/ids";
import { flag, text } from "../../rules/engine/intent";
import { orderSchema } from "../../rules/shared/squads/order";

const override = v.object(overrideEntries);
const answerList = v.array(v.variant("type", [v.object(rollEntries), v.object(choiceEntries), override]));
const answers = v.optional(answerList, []);

/** What the GM may send with a change to the past, for the later cards that are played again. */
const forLater = {
  /** Later cards may be made void. */
  withLater: flag,
  /** Dice that they may newly need. */
  answers: v.optional(answerList),
  /** Their new questions take the option that costs nothing. */
  decline: flag,
};

export const requestSchema = v.variant("kind", [
  v.object({
    kind: v.literal("act"),
    intent: v.unknown(),
    answers,
    combat: v.optional(v.string(), ""),
    /** Takes the option that costs nothing wherever the author would be asked. */
    decline: flag,
    secrecy: v.optional(v.picklist(SECRECIES), "public"),
  }),
  v.object({ kind: v.literal("order"), combat: text, order: orderSchema, secrecy: v.picklist(SECRECIES) }),
  v.object({ kind: v.literal("haltOrder"), card: text }),
  v.object({ kind: v.literal("undoOrder"), card: text, ...forLater }),
  v.object({ kind: v.literal("answer"), card: text, ...forLater, answers }),
  v.object({ kind: v.literal("undo"), card: text, ...forLater, rewind: flag }),
  v.object({ kind: v.literal("override"), card: text, answer: override, ...forLater }),
  v.object({ kind: v.picklist(["allow", "reroll", "discard", "settle"]), card: text, ...forLater }),
]);

/** What anybody may ask of the referee. It comes from another client, so it is checked before it is read. */
export type Request = v.InferOutput<typeof requestSchema>;
export type RequestOf<K extends Request["kind"]> = Request & { kind: K };

/** The id of the card that a request makes. It derives from the request's, so no request makes two. */
export const cardIdFor = (request: string) => derivedId("card", request);
