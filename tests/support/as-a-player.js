/** All that Ana's player is shown of a game in memory, from the functions that the windows draw from. */
import { reportedCards } from "../../src/formats/report/cards";
import { summaryOfCards } from "../../src/formats/report/summary";
import { oddsOf, plan } from "../../src/rules/engine/resolve";
import { cardSeenBy, namesFor } from "../../src/rules/knowledge/card-view";
import { withoutSecrets } from "../../src/rules/knowledge/secrets";
import { everyPlayer, numbersSeenBy, stateSeenBy, statusesSeenBy, viewerOf } from "../../src/rules/knowledge/viewer";
import { allTurns } from "../../src/rules/shared/turns/turn-order";
import { snapshotOf, stateOf } from "../../src/rules/state/state";
import { randomFrom, randomIntent } from "./random-play.js";
import { inEnglish } from "./words.js";

/** Changes some characters' fields, in a log that has no cards yet. */
export function changed(log, fieldsOf) {
  const characters = log.state.everyone().map((each) => ({ ...each, ...fieldsOf(each) }));
  log.state = stateOf({ ...snapshotOf(log.state), characters });
  return log;
}

const playerIn = (ruleset, state) => viewerOf(ruleset, state, { user: "ana", gm: false, owns: (who) => who === "Ana" });

/**
 * Plays one step. Gives its last pass and the earlier ones, its stored card, and what the player and a forum see of it
 * after each round of answers. The inbox shows a card's questions and lines, and nothing else.
 */
export function play(log, id, intent, supply, secrecy = "public") {
  const { ruleset, state } = log;
  const [views, earlier] = [[], []];
  for (let asked = []; ;) {
    const known = new Set(asked.map((need) => JSON.stringify(need)));
    const answerTo = ({ need }) => (need.type === "roll" || known.has(JSON.stringify(need)) ? supply(need) : undefined);
    const revision = log.declare({ id, intent, answers: [], veil: secrecy === "public" ? undefined : "" }, answerTo);
    if (revision.refusal) return { pass: revision, views };
    const pass = { ...revision, ...revision.card };
    const titles = [ruleset.actions[intent.do].title(state, intent)];
    const rolled = pass.needs.length || pass.trace.some(({ type }) => type === "roll");
    const unnamed = {
      ...pass,
      requester: "gm",
      secrecy: rolled ? secrecy : "public",
      intent,
      titles,
      refusals: [],
      names: [],
    };
    const card = { ...unnamed, names: namesFor(ruleset, unnamed, state) };
    const [seen, forum] = [playerIn, everyPlayer].map((viewer) => cardSeenBy(ruleset, viewer(ruleset, state), card));
    if (seen && (!pass.needs.length || seen.needs.length)) views.push({ seen, forum: !pass.needs.length && forum });
    if (!pass.needs.length) return { pass, earlier, views, posted: { id, card, whispered: !forum } };
    earlier.push(pass);
    asked = [...asked, ...pass.needs];
  }
}

/** One of Ana's dialogs, filled in at random: its numbers, warnings and odds, or its refusal. */
function dialogIn(ruleset, viewer, state, seed) {
  const intent = { ...randomIntent(ruleset, state, randomFrom(seed), [], [state.find("Ana")]), fromPlayer: true };
  if (intent.by !== "Ana" || ruleset.actions[intent.do].gmOnly) return undefined;
  return dialogOf(ruleset, state, intent, viewer);
}

export function dialogOf(ruleset, state, intent, viewer = playerIn(ruleset, state)) {
  const planned = plan(ruleset, state, intent);
  if (planned.refusal) return planned;
  const numbers = numbersSeenBy(viewer, planned.numbers, viewer.owns).flatMap(({ title, sum }) => [title, sum]);
  return [numbers, planned.warnings, planned.areas, oddsOf(ruleset, state, intent, planned, viewer.owns)];
}

/** The tracker, the tokens' icons, Ana's sheet with its dialogs, and the report of the cards so far. */
export function screenOf({ ruleset, state: whole }, posted, seed) {
  const [viewer, everybody] = [playerIn, everyPlayer].map((each) => each(ruleset, whole));
  // A player's client doesn't read the marks of secret rolls.
  const characters = whole
    .everyone()
    .map((each) => ({ ...each, marks: each.marks.filter(({ veil }) => veil === undefined) }));
  const state = stateSeenBy(viewer, stateOf({ ...snapshotOf(whole), characters }), "Ana");
  const isHers = ({ intent }) => intent.by && !ruleset.actions[intent.do].gmOnly;
  const buttons = (...given) => ruleset.buttons(...given).filter(isHers);
  const { reported } = reportedCards(ruleset, whole, everybody, posted);
  const screen = {
    turns: allTurns(state).map(({ who, value }) => [who, value]),
    rows: state.everyone().map((each) => ({
      who: each.id,
      statuses: statusesSeenBy(viewer, ruleset, state, each),
      gauges: viewer.knows(each.id) && ruleset.gauges(state, each),
      icons: statusesSeenBy(everybody, ruleset, whole, whole.find(each.id)).map(({ id }) => id),
    })),
    forms: buttons(state, state.find("Ana")).map((each) => [
      each,
      ruleset.actions[each.intent.do].form?.(state, each.intent),
    ]),
    dialog: dialogIn({ ...ruleset, buttons, reminder: undefined, gmButtons: undefined }, viewer, state, seed),
    report: summaryOfCards(ruleset, [...reported.values()], everybody, (who) => whole.find(who).pc),
  };
  return withoutSecrets(screen, viewer.mayKnow);
}

/** Every text in what a player is shown, in English. */
export function wordsIn(part) {
  if (typeof part !== "object" || !part) return "";
  const isText = "key" in part && Object.keys(part).every((key) => ["key", "params", "discreet"].includes(key));
  if (isText || Object.keys(part).join() === "text") return inEnglish(part);
  return [part.who ?? [], Object.values(part).map(wordsIn)].flat().join(" ").trim();
}

/** Plays the next step and applies it. `dice` has totals or faces by `WHO.KEY`. Other dice show 3, and nobody chooses. */
export function step(log, intent, dice = {}, secrecy = "public") {
  const supply = ({ type, who, key, ...need }) =>
    type === "roll"
      ? { type, who, key, shown: dice[`${who}.${key}`] ?? Array(need.dice.count).fill(3) }
      : { type, who, key, option: need.fallback };
  const { pass, views, posted } = play(log, `step${log.cards.size}`, intent, supply, secrecy);
  pass.apply?.();
  const refusal = pass.refusal && inEnglish(pass.refusal.reason);
  return { refusal, posted, seen: views.at(-1)?.seen, told: wordsIn(views), whole: wordsIn(pass.trace) };
}
