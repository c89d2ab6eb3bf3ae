import { ALLOWED_NOTE } from "../engine/play";
import { amountSpent, SLOTS, type Replayed } from "../engine/replayed";
import type { Character } from "../state/state";
import type { I18nText } from "../state/text";
import type { Log, PlayedCard } from "./log";
import type { Step } from "./rewind";

/** What the rules are told of a card that is played again, and of those after it. */

/** With nothing known of what came after. */
export function ownPastOf(log: Log, { changes, needs, trace, moment }: PlayedCard): Replayed {
  const allowed = trace.flatMap((line) =>
    line.type === "note" && line.text.key === ALLOWED_NOTE ? (line.text.params?.reason as I18nText).key : [],
  );
  return {
    changes,
    asked: needs,
    allowed,
    tookSlot: !!moment.tookSlot,
    pastChanged: false,
    inPresent: false,
    isDeleted: (who) => !log.stateIn("").find(who),
    reserved: () => 0,
    hasActedSince: () => false,
    roundIsOver: () => false,
  };
}

const changesRound = ({ card }: Step, combat: string) =>
  card.combat === combat && card.changes.some(({ op }) => op === "round");

function slotsReserved(log: Log, combat: string, later: readonly Step[], who: string): number {
  let spent = 0;
  for (const step of later) {
    const { card } = step;
    if (changesRound(step, combat)) break;
    if (card.combat === combat && !log.ruleset.actions[card.intent.do]?.yields)
      spent += amountSpent(card.changes, who, SLOTS);
  }
  return spent;
}

/** The most by which a field has since fallen below what the card left. `own` is the character as it left them. */
function pointsReserved(own: Character | undefined, later: readonly Step[], field: string): number {
  const valueIn = (character: Character) => Number(Reflect.get(character, field));
  if (!own) return 0;
  let lowest = valueIn(own);
  for (const { people } of later)
    for (const { left, typed } of people)
      if (left.id === own.id) lowest = Math.min(lowest, valueIn(left), valueIn(typed));
  return valueIn(own) - lowest;
}

/** `before` gives a character as the card found them. */
export function hindsightOf(
  log: Log,
  step: Step,
  later: () => readonly Step[],
  before: (who: string) => Character | undefined,
): Replayed {
  const { card, people } = step;
  const asLeft = (who: string) => people.find(({ left }) => left.id === who)?.left ?? before(who);
  return {
    ...ownPastOf(log, card),
    reserved: (who, what) =>
      what === SLOTS
        ? slotsReserved(log, card.combat, later(), who)
        : pointsReserved(asLeft(who), [step, ...later()], what),
    hasActedSince: (who) =>
      later().some(({ card: each }) => each.intent.by === who && each.moment.acts && !each.isVoid),
    roundIsOver: () => later().some((each) => changesRound(each, card.combat)),
  };
}
