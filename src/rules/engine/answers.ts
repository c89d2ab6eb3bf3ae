import * as v from "valibot";
import { type Dice, MAX_ROLLED_FACES } from "../dice/dice";
import type { Id } from "../state/state";
import type { DisplayText, I18nText, Secret } from "../state/text";
import { flag, integer, text } from "./intent";

/** Names one roll, choice or number of an exchange, as `Ana.attack` does in a replay file. */
export interface Keyed {
  who: Id;
  key: string;
}

/** `WHO.KEY`, as one string. */
export const addressOf = ({ who, key }: Keyed) => `${who}.${key}`;

/** The result of a roll. */
export interface RollAnswer extends Keyed {
  type: "roll";
  /** The faces, or a total with its pips. */
  shown: number | readonly number[];
  /** What was rolled, when that is known. It stands even if the pool has changed since. */
  dice?: Dice;
  /** Typed in, from dice on a table. */
  real?: boolean;
}

/** The option that somebody chose for a question. */
export interface ChoiceAnswer extends Keyed {
  type: "choice";
  option: string;
  /** Taken from the character's standing orders. */
  standing?: boolean;
}

/** A number or verdict that the GM puts in the place of the rules' own. */
export interface OverrideAnswer extends Keyed {
  type: "override";
  value: number | string;
}

/** What an earlier pass read from the state, so that dice already rolled keep their meaning while a card is open. */
export interface KeptValue extends Keyed {
  type: "kept";
  value: unknown;
  /** It comes from somebody else's state, and so is read again when an earlier card changes. */
  reread?: boolean;
}

/** An input to an exchange, besides its intent. */
export type Answer = RollAnswer | ChoiceAnswer | OverrideAnswer | KeptValue;

/** Dice that an exchange waits for. */
export interface RollNeed extends Keyed {
  type: "roll";
  /** Who throws the dice. Damage is keyed by its victim and thrown by the attacker. */
  by: Id;
  title: DisplayText;
  dice: Dice;
  /** Those who may not know this secret are not asked. */
  only?: Secret;
}

/** One button of a question. */
export interface Option {
  id: string;
  label: DisplayText;
  icon?: string;
}

/** A choice that an exchange waits for. */
export interface Question extends Keyed {
  type: "choice";
  /** What is being asked, whichever roll it is about: `reflex`, `points`. */
  topic: string;
  prompt: I18nText;
  options: readonly Option[];
  /** The option that costs nothing, taken when nobody chooses. */
  fallback: string;
  /** The GM is not asked it for an NPC, unless a standing order says `ALWAYS_ASK`. */
  skippedForNpcs?: boolean;
  only?: Secret;
}

/** What an exchange must be given before it can go on. */
export type Need = RollNeed | Question;

/** An answer and the need that it meets have the same identity. */
export const identityOf = (answer: Answer | Need) => `${answer.type}|${addressOf(answer)}`;

/** Joins lists of answers. Of two answers to one need, the first is kept. */
export function mergeAnswers(...lists: readonly (readonly Answer[])[]): Answer[] {
  const byIdentity = new Map<string, Answer>();
  for (const answer of lists.flat())
    if (!byIdentity.has(identityOf(answer))) byIdentity.set(identityOf(answer), answer);
  return [...byIdentity.values()];
}

/** Dice that were sent with an answer or an undo. Each is used once, by the first card that needs it. */
export class GivenDice {
  private readonly left: RollAnswer[];
  readonly used: RollAnswer[] = [];

  constructor(answers: readonly Answer[]) {
    this.left = answers.filter((answer) => answer.type === "roll");
  }

  /** For a `later` card, `damage2` serves once `damage` has been used. */
  take(need: Need, later = false): RollAnswer | undefined {
    const own = need.type === "roll" ? this.left.filter(({ who }) => who === need.who) : [];
    const isNext = ({ key }: Keyed) => key.replace(/\d+$/, "") === need.key;
    const roll = own.find(({ key }) => key === need.key) ?? (later ? own.find(isNext) : undefined);
    if (!roll) return undefined;
    this.used.push(...this.left.splice(this.left.indexOf(roll), 1));
    return { ...roll, key: need.key };
  }
}

/** The character whose owner may answer. */
export const answererOf = (need: Need) => (need.type === "roll" ? need.by : need.who);

/** The topic and the option of the standing order never to be asked: any other question takes its free option. */
export const ANY_TOPIC = "any";
export const FREE_OPTION = "free";

/** The standing order to be asked even what is usually skipped. */
export const ALWAYS_ASK = "ask";

/** The answer that takes a question's free option. */
export const fallbackOf = ({ type, who, key, fallback }: Question): ChoiceAnswer => ({
  type,
  who,
  key,
  option: fallback,
});

/** The option that a character always takes when asked about a topic. */
export interface StandingOrder {
  topic: string;
  option: string;
}

/** What some standing orders answer. */
export function orderedAnswer(question: Question, orders: readonly StandingOrder[]): ChoiceAnswer | undefined {
  const { type, who, key, topic, options, fallback } = question;
  const orderFor = (name: string) => orders.find((order) => order.topic === name)?.option;
  if (orderFor(topic) === ALWAYS_ASK) return undefined;
  const option = options.find(({ id }) => id === orderFor(topic))?.id ?? (orderFor(ANY_TOPIC) && fallback);
  return option ? { type, who, key, option, standing: true } : undefined;
}

/** The schema of `Keyed`. */
export const keyed = { who: text, key: v.string() };

const [count, sides] = [integer(0), integer(1)];
const dice = v.object({ count, sides, plus: integer(), exploding: count, least: v.optional(integer()) });

/** The fields of a roll that comes from outside: in another client's request, or in a replay file. */
export const rollEntries = {
  type: v.literal("roll"),
  ...keyed,
  shown: v.union([v.number(), v.pipe(v.array(v.number()), v.maxLength(MAX_ROLLED_FACES), v.readonly())]),
  dice: v.optional(dice),
  real: flag,
};

export const choiceEntries = { type: v.literal("choice"), ...keyed, option: v.string() };

export const overrideEntries = { type: v.literal("override"), ...keyed, value: v.union([integer(), text]) };
