import type { Exchange } from "../../models/exchange";
import { actorOf } from "../../models/roster";
import { activeRuleset, readStateIn } from "../../models/world";
import { spoken, t } from "../../platform/language";
import { deniedTo, owns } from "../../referee/rights";
import type { Question } from "../../rules/core/answers";
import { plan } from "../../rules/core/resolve";
import type { Id } from "../../rules/core/state";
import type { Line } from "../../rules/core/trace";
import type { Voice } from "../views";
import { linesView } from "./lines";

const mine = (who: Id) => owns(game.user.id, who);

const questionsOf = ({ needs }: Exchange) => needs.filter((need) => need.type === "choice");

/** What the GM's one button answers: those whom no player owns and, when they are done, whoever is left. */
export function restOf(exchange: Exchange): { questions: Question[]; npcs: boolean } {
  const questions = questionsOf(exchange);
  const npcs = questions.filter(({ who }) => !actorOf(who)?.hasPlayerOwner);
  return npcs.length ? { questions: npcs, npcs: true } : { questions, npcs: false };
}

function questionView(question: Question, speak: Voice) {
  const { who, key, topic, prompt, options, fallback } = question;
  const buttons = options.map(({ id, label, icon }, index) => ({
    id,
    icon,
    label: speak(label),
    primary: index === 0 && (id !== fallback || options.length === 1),
  }));
  return {
    who,
    key,
    topic,
    prompt: speak(prompt),
    brief: options.length === 1,
    options: mine(who) ? buttons : [],
    waiting: t(options.length === 1 ? "card.pending" : "card.waitingFor", { who: speak({ who }) }),
  };
}

function restView(exchange: Exchange) {
  const { questions, npcs } = restOf(exchange);
  if (!game.user.isGM || questionsOf(exchange).length < 2) return undefined;
  const rolls = questions.every(({ options }) => options.length === 1);
  return t(`card.rest.${rolls ? "roll" : "decline"}${npcs ? "Npcs" : "All"}`, { count: questions.length });
}

/** An offer shows to those who may take it, for as long as the rules would let them. */
function offersView({ trace, status, combat }: Exchange, speak: Voice) {
  if (status !== "done" || !game.ready) return [];
  return trace.flatMap((line, index) => {
    if (line.type !== "offer" || deniedTo(game.user.id, activeRuleset(), line.intent)) return [];
    const planned = plan(activeRuleset(), readStateIn(combat), line.intent);
    if ("refusal" in planned && planned.refusal.reason.key !== "refused.missingField") return [];
    return [{ index, label: speak(line.label), icon: activeRuleset().actions[line.intent.do]?.icon }];
  });
}

function stateLabel({ status, changes, needs }: Exchange, provisional: boolean): string | undefined {
  if (provisional)
    return changes.length || needs.length || status === "refused" ? t("card.state.provisional") : undefined;
  return status === "undone" || status === "discarded" ? t(`card.state.${status}`) : undefined;
}

/** A card for this viewer: in their language, with only what they may see and do. */
export function cardView(exchange: Exchange, provisional: boolean) {
  const { status, intent, titles, refusals, changes } = exchange;
  const names = new Map(exchange.names.map((named) => [named.who, named]));
  const unseen = (who: Id | undefined) => !!who && !!names.get(who)?.hidden && !mine(who);
  const speak: Voice = (word) =>
    spoken(word, (who) => (unseen(who) ? t("name.hidden") : (names.get(who)?.name ?? t("name.gone"))));
  const seen = (line: Line) => !unseen(line.type === "roll" ? line.by : line.who);
  const referees = game.user.isGM && !provisional;
  const [refusal] = refusals;
  const offers = provisional ? [] : offersView(exchange, speak);
  return {
    status,
    provisional,
    action: intent.do,
    icon: activeRuleset().actions[intent.do]?.icon ?? "ban",
    title: titles.map(speak).join(""),
    state: stateLabel(exchange, provisional),
    lines: linesView(exchange.trace.filter(seen), {
      speak,
      editable: referees && (status === "open" || status === "done"),
    }),
    refusal: refusal && speak(refusal.reason),
    questions:
      status === "open"
        ? questionsOf(exchange)
            .filter(({ who }) => !unseen(who))
            .map((each) => questionView(each, speak))
        : [],
    rest: status === "open" && restView(exchange),
    offers,
    // Before the world is ready there is no telling which offers stand.
    offering: game.ready ? offers.length > 0 : exchange.trace.some(({ type }) => type === "offer"),
    waitsForGM: status === "refused" && !referees,
    can: referees && {
      undo: status === "done" && changes.length > 0,
      allow: status === "refused" && refusal?.kind === "forbidden",
      reroll: status === "refused" && exchange.offered.length + exchange.answers.length > 0,
      discard: status === "open" || status === "refused",
    },
  };
}
