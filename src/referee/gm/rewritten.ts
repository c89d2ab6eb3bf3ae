import { exchangeAt } from "../../models/messages";
import type { Exchange, IdentifiedCard } from "../../models/messages/exchange";
import { readStateIn } from "../../models/world";
import { activeRuleset } from "../../models/world/settings";
import type { Rewritten } from "../../rules/history/replay";
import { cardSeenBy } from "../../rules/knowledge/card-view";
import { same } from "../../rules/state/same";
import { loadCard } from "../shared/cards";
import { nextStamp } from "../shared/chat-index";
import { asResolved, namesIn } from "../shared/describe";
import { viewerFor } from "../shared/permissions";

/** The later cards that a revision has played again, as they are to be stored. */

/** A card that reads as it did, and of which only what it keeps for playing it again has changed. */
export type MomentUpdate = { id: string } & Pick<Exchange, "moments" | "answers">;

function rewrittenCard({ card, found, noticed, voided, forGood }: Rewritten, stored: Exchange): Exchange {
  const { answers, needs, trace, changes, moment } = card;
  const revised = noticed ? nextStamp() : stored.revised;
  const exchange = { ...stored, answers, needs, trace, changes, moments: [moment], revised };
  const state = readStateIn(stored.combat);
  if (card.isVoid) {
    const refusals = voided ? [{ kind: "impossible" as const, reason: voided }] : stored.refusals;
    const made: Exchange = { ...exchange, status: "void", refusals, stamp: forGood ? 0 : stored.stamp };
    return { ...made, names: namesIn(made, state, { found, keepsHidden: true }) };
  }
  const resolved = asResolved(exchange, state, found, { keepsHidden: true });
  if (!noticed || stored.playedAgain === "everyone") return resolved;
  const players = game.users.filter(({ isGM }) => !isGM).map(({ id }) => id);
  const seen = (each: Exchange) =>
    [undefined, ...players].map((user) => cardSeenBy(activeRuleset(), viewerFor(user), each));
  return {
    ...resolved,
    playedAgain: stored.status !== "void" && same(seen(stored), seen(resolved)) ? "gm" : "everyone",
  };
}

export function rewrittenCards(rewritten: readonly Rewritten[]): { cards: IdentifiedCard[]; moments: MomentUpdate[] } {
  const present = rewritten.filter(({ card }) => exchangeAt(card.id));
  return {
    cards: present.flatMap((each) => {
      const stored = each.found && loadCard(each.card.id);
      return stored ? { id: each.card.id, exchange: rewrittenCard(each, stored) } : [];
    }),
    moments: present.flatMap(({ card, found }) =>
      found ? [] : { id: card.id, moments: [card.moment], answers: card.answers },
    ),
  };
}
