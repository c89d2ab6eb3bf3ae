import type { Exchange } from "../../models/messages/exchange";
import { actorOf } from "../../models/world/roster";
import { t } from "../../platform/language";
import type { CardForUser } from "../../referee/shared/cards";
import { owns } from "../../referee/shared/permissions";
import { canShow, formatDice } from "../../rules/dice/dice";
import { answererOf, type Need, type Question, type RollAnswer, type RollNeed } from "../../rules/engine/answers";
import { ownFirst } from "./entries";

const isMine = (need: Need) => owns(game.user.id, answererOf(need));

/** What the GM's "answer all" button covers: the needs of NPCs or, once there are none, all the others. */
export function needsToAnswerAtOnce({ needs }: Exchange): { needs: readonly Need[]; npcs: boolean } {
  const npcs = needs.filter((need) => !actorOf(answererOf(need))?.hasPlayerOwner);
  return npcs.length ? { needs: npcs, npcs: true } : { needs, npcs: false };
}

export function answerAllLabel(exchange: Exchange) {
  const { needs, npcs } = needsToAnswerAtOnce(exchange);
  if (!game.user.isGM || exchange.needs.length < 2) return undefined;
  const rolls = needs.every((need) => need.type === "roll" || need.fallback === "roll");
  return t(`card.answerAll.${rolls ? "roll" : "decline"}${npcs ? "Npcs" : "All"}`, { count: needs.length });
}

function questionView(question: Question, { toText }: CardForUser) {
  const { who, key, topic, prompt, options, fallback } = question;
  const brief = fallback === "roll" && options.length === 1;
  const buttons = options.map(({ id, label, icon }, index) => ({
    id,
    icon,
    label: toText(label),
    primary: index === 0 && (id !== fallback || fallback === "roll"),
  }));
  return {
    who,
    key,
    topic,
    prompt: toText(prompt),
    brief,
    options: isMine(question) ? buttons : [],
    waiting: t(brief ? "card.pending" : "card.waitingFor", { who: toText({ who }) }),
  };
}

function realDiceView(need: RollNeed, { toText }: CardForUser) {
  const { who, key, by, title, dice } = need;
  const name = toText({ who: by });
  const prompt = t("card.throw", { who: name, roll: toText(title), dice: formatDice({ ...dice, plus: 0 }) });
  return {
    who,
    key,
    topic: "dice",
    prompt,
    typingHint: isMine(need) && typingHint(need),
    waiting: t("card.waitingFor", { who: name }),
  };
}

/** What an open card waits for. With no GM online, the rolls that the referee would make itself are left out. */
export const needsView = (visible: CardForUser, usesRealDice: (need: RollNeed) => boolean) =>
  ownFirst(visible.needs, answererOf).flatMap((need): object[] => {
    if (need.type === "choice") return [questionView(need, visible)];
    return usesRealDice(need) ? [realDiceView(need, visible)] : [];
  });

const FACES = /^\d{1,4}([\s,;+]+\d{1,4})*$/;

const typingHint = ({ dice }: RollNeed) =>
  t(dice.exploding ? "card.typeWild" : "card.typePlain", { count: dice.count, sides: dice.sides });

/** A roll from the faces that somebody typed, or why they can't be. Percentile dice show 100 as 00, and a D10 its 10 as 0. */
export function parseTypedRoll(need: RollNeed, typed: string): RollAnswer | string {
  const { type, who, key, dice } = need;
  const faces = FACES.test(typed.trim()) ? (typed.match(/\d+/g) ?? []).map(Number) : [];
  const shown = faces.map((face) => face || (dice.sides % 10 ? 0 : dice.sides));
  if (canShow(dice, shown)) return { type, who, key, dice, shown, real: true };
  return `${t("card.typeInvalid", { typed, dice: formatDice({ ...dice, plus: 0 }) })} ${typingHint(need)}`;
}
