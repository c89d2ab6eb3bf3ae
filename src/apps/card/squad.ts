import { exchangeIn, squadAt } from "../../models/messages";
import { type Exchange, isApplied, isOpen, isUnseen } from "../../models/messages/exchange";
import { activeRuleset } from "../../models/world/settings";
import { t } from "../../platform/language";
import { cardForUser, type CardForUser } from "../../referee/shared/cards";
import { linesOfSquad, progressOf } from "../../referee/shared/squad";
import { targetOf } from "../../rules/engine/intent";
import { isCrowd, tallyOf, withCrowds } from "../crowds";
import { localizeForUser } from "../views";
import { headlineOf } from "./entries";
import { opened } from "./opened";

/** A squad's order has a message for each line. The last one that a user may see draws them all, as one card. */

/** The id of the order that a message is part of, or blank. */
export const squadOf = (message: ChatMessage.Implementation): string =>
  squadAt(message.id ?? "") ? (message.id ?? "") : (exchangeIn(message)?.squad ?? "");

/** The lines of an order that this user may see. */
export const visibleLines = (squad: string) =>
  linesOfSquad(squad).flatMap(({ id, exchange }) => {
    const visible = game.messages.get(id)?.isContentVisible ? cardForUser(exchange, game.user.id) : undefined;
    return visible && !isUnseen(exchange) ? { id, exchange, visible } : [];
  });

/** The id of the message that draws an order for this user. */
export const messageThatDraws = (squad: string) =>
  linesOfSquad(squad).findLast(
    ({ id, exchange }) => game.messages.get(id)?.isContentVisible && cardForUser(exchange, game.user.id),
  )?.id ?? squad;

const needsAttention = (exchange: Exchange) => isOpen(exchange) || exchange.status === "refused";

function outcomeOf(exchange: Exchange, { lines, toText }: CardForUser) {
  if (needsAttention(exchange)) return { text: t("card.pending"), tone: "warn" };
  if (!isApplied(exchange))
    return { text: t(`card.state.${exchange.status === "void" ? "void" : "undone"}`), tone: "plain" };
  const test = lines.findLast((line) => line.type === "test");
  // A hidden attacker's test is not shown.
  const [brief] = lines.flatMap((line) => (line.type === "note" && activeRuleset().briefOf(line.text)) || []);
  const lesser = test
    ? { text: toText(test.outcome), tone: test.tone }
    : brief && { text: toText(brief), tone: "plain" };
  return headlineOf(lines, toText) ?? lesser;
}

function lineView({ id, exchange, visible }: ReturnType<typeof visibleLines>[number], isRolling: boolean) {
  const { by, action, title, toText } = visible;
  const at = action === "attack" ? targetOf(exchange.intent) : undefined;
  const target = at && exchange.names.find(({ who, hidden }) => who === at && (game.user.isGM || !hidden));
  return {
    id,
    status: exchange.status,
    who: action && by && toText(by),
    what: target ? `→ ${target.name}` : toText(title),
    outcome: isRolling ? { text: "…", tone: "plain" } : outcomeOf(exchange, visible),
    open: needsAttention(exchange) || opened.has(id),
    // A line that opens itself to ask is not remembered as opened, so it folds once it is answered.
    opens: needsAttention(exchange) ? "" : id,
    // What waits for an answer, or is somebody hidden's, stays on a line of its own.
    about: !needsAttention(exchange) && action && exchange.intent.by ? exchange.intent.by : undefined,
    isQuiet: (action === "pass" || action === "move") && !visible.lines.some(({ type }) => type === "test"),
  };
}

type LineView = ReturnType<typeof lineView>;

/** Like NPCs who did the same are one line, and so are all who only moved or passed. */
function rowsOf(squad: string, lines: readonly LineView[]) {
  const quiet = lines.filter(({ about, isQuiet }) => about && isQuiet);
  const folded = quiet.length > 1 ? quiet : [];
  const isOpen = (key: string) => ({ key: `${squad} ${key}`, open: opened.has(`${squad} ${key}`) });
  const rest = withCrowds(
    lines.filter((line) => !folded.includes(line)),
    ({ about, who, what }) => (about && who ? { who: about, name: who, way: what } : undefined),
    2,
  ).map((each) =>
    isCrowd(each)
      ? {
          ...each,
          ...isOpen(each.key),
          what: each.members[0]?.what,
          tally: tallyOf(each.members.map(({ outcome }) => outcome)),
        }
      : each,
  );
  const count = new Set(folded.map(({ about }) => about)).size;
  const tally = tallyOf(folded.map(({ status, outcome }) => status !== "done" && outcome));
  return [
    ...(count ? [{ ...isOpen("quiet"), what: t("crowds.quiet", { count }), members: folded, tally }] : []),
    ...rest,
  ];
}

/** Players are told neither what was ordered nor how many have yet to act. */
export function squadView(squad: string, lines: ReturnType<typeof visibleLines>, rolling: ReadonlySet<string>) {
  const order = game.user.isGM ? squadAt(squad)?.order : undefined;
  const { left, waitsFor } = order ? progressOf(squad) : { left: 0, waitsFor: [] };
  const who = localizeForUser({ list: waitsFor.map((each) => ({ who: each })) });
  const views = lines.map((line) => lineView(line, rolling.has(line.id)));
  return {
    id: squad,
    title: order ? t(`squad.order.${order.kind}.label`) : t("squad.card"),
    lines: views,
    rows: rowsOf(squad, views),
    running: left > 0,
    waiting: left > 0 && waitsFor.length > 0 && t("squad.waiting", { count: left, who }),
    canUndo: game.user.isGM && lines.some(({ exchange }) => isApplied(exchange)),
  };
}
