import { adapterFor } from "../../formats/replay/adapters";
import { recordFight } from "../../formats/replay/recording/record";
import { playedCardOf } from "../../models/messages/exchange";
import { activeRuleset, readStateIn } from "../../models/world";
import { localizeText, t } from "../../platform/language";
import { appliedExchanges } from "../../referee/shared/chat-index";
import { invert } from "../../rules/engine/changes";
import { Draft } from "../../rules/engine/draft";
import { snapshotOf, stateOf } from "../../rules/state/state";
import type { fightOfCardOrLatest } from "./fight";

/** Saves a fight as a replay file. Gives the file's name, and how its replay differs from what was played. */
export async function saveFight({ combat, cards }: ReturnType<typeof fightOfCardOrLatest>) {
  const adapter = adapterFor(activeRuleset().id);
  if (!adapter) throw new Error(`No replay adapter for ${activeRuleset().id}`);
  const ids = new Set(cards.map(({ id }) => id));
  const applied = [...appliedExchanges()].sort((a, b) => a.exchange.stamp - b.exchange.stamp);
  const own = applied.filter(({ id }) => ids.has(id));
  const later = applied.slice(applied.findLastIndex(({ id }) => ids.has(id)) + 1);
  const present = readStateIn(combat);
  const world = stateOf({
    ...snapshotOf(present),
    combat: present.combat ?? (combat ? { id: combat, members: [], round: null } : null),
  });
  const end = new Draft(world, invert(later.flatMap(({ exchange }) => exchange.changes)));
  const names = new Map(own.flatMap(({ exchange }) => exchange.names).map(({ who, name }) => [who, name]));
  const gone = [...names].filter(([id]) => !end.find(id)).map(([id, name]) => ({ id, name }));
  const day = new Date().toISOString().slice(0, 10);
  const name = t("forumPost.caseName", { day });
  const { text, problems } = await recordFight(adapter, {
    name,
    end,
    cards: own.map(({ id, exchange }) => playedCardOf(id, exchange)),
    deleted: gone,
  });
  const file = `asalto-${adapter.ruleset.id}-${day}.yaml`;
  foundry.utils.saveDataToFile(text, "application/yaml", file);
  return { file, problems: problems.map((problem) => localizeText(problem)) };
}
