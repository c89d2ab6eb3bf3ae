import type { Exchange } from "../../models/exchange";
import { actorOf } from "../../models/roster";
import { t } from "../../platform/language";
import { owns } from "../../referee/shared/permissions";
import { answererOf, type Need, type Question, type RollNeed } from "../../rules/core/answers";
import { formatDice } from "../../rules/core/dice";
import type { CardForUser } from "./for-user";
import { howToType } from "./real-dice";

const isMine = (need: Need) => owns(game.user.id, answererOf(need));

/** What the GM's one button answers: those whom no player owns and, when they are done, whoever is left. */
export function restOf({ needs }: Exchange): { needs: Need[]; npcs: boolean } {
  const npcs = needs.filter((need) => !actorOf(answererOf(need))?.hasPlayerOwner);
  return npcs.length ? { needs: npcs, npcs: true } : { needs, npcs: false };
}

export function restView(exchange: Exchange) {
  const { needs, npcs } = restOf(exchange);
  if (!game.user.isGM || exchange.needs.length < 2) return undefined;
  const rolls = needs.every((need) => need.type === "roll" || need.fallback === "roll");
  return t(`card.rest.${rolls ? "roll" : "decline"}${npcs ? "Npcs" : "All"}`, { count: needs.length });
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

function throwView(need: RollNeed, { toText }: CardForUser) {
  const { who, key, by, title, dice } = need;
  const name = toText({ who: by });
  const prompt = t("card.throw", { who: name, roll: toText(title), dice: formatDice({ ...dice, plus: 0 }) });
  return {
    who,
    key,
    topic: "dice",
    prompt,
    typing: isMine(need) && howToType(need),
    waiting: t("card.waitingFor", { who: name }),
  };
}

/** What an open card waits for. With no referee, the dice that it would throw itself are nobody's to throw. */
export const needsView = (seen: CardForUser, typesDice: (need: RollNeed) => boolean) =>
  seen.needs.flatMap((need): object[] => {
    if (need.type === "choice") return [questionView(need, seen)];
    return typesDice(need) ? [throwView(need, seen)] : [];
  });
