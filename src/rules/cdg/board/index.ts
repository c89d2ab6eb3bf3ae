import { inTreeOrder, type Board, type Soldier } from "../../core/board";
import type { Id } from "../../core/state";
import { i18n } from "../../core/text";
import { successorsIn } from "../due/succession";
import { EVENTS, nameOfEvent } from "../events";
import { cdgIntent, type CdgState } from "../game";
import { moraleReader, ownChanges } from "../morale";
import { rankName } from "../ranks";
import { isDead } from "../vitals";
import { historyOf, trailOf, type Trail } from "./history";

const check = (event: string) => cdgIntent({ do: "morale", event, rollNpcs: true });

const GROUPS = (["demoralising", "heartening"] as const).map((mood) => ({
  title: i18n(`cdg.board.${mood}`),
  tone: mood === "heartening" ? ("good" as const) : ("bad" as const),
  events: EVENTS[mood].map((event) => ({ id: event, label: nameOfEvent({ event }), intent: check(event) })),
  own: { label: i18n(`cdg.board.own.${mood}`), intent: check(mood) },
}));

function proposalOf(of: Id, successor?: Id): Soldier["proposal"] {
  if (!successor) return undefined;
  const label = i18n("cdg.board.succeed", { who: { who: successor } });
  return { label, intent: cdgIntent({ do: "succeed", of, successor }) };
}

export function boardOf(state: CdgState): Board {
  const { settings } = state;
  const moraleOf = moraleReader(state);
  const ranked = [...state.everyone()].sort((a, b) => b.rank - a.rank || a.name.localeCompare(b.name));
  const links = ranked.map((character) => ({ who: character.id, superior: character.superior, character }));
  const tree = inTreeOrder(links);
  const successors = successorsIn(state);
  const living = new Map<Id | undefined, Trail>();
  const sides = new Map<string, Soldier[]>();
  for (const { node, parent } of tree) {
    const { who, superior, character } = node;
    const [dead, morale] = [isDead(character), moraleOf(character)];
    const trail = trailOf(settings, character, living.get(parent?.node.who));
    if (!dead) living.set(who, trail);
    const soldiers = sides.get(character.side) ?? [];
    sides.set(character.side, soldiers);
    // A deleted officer has no row, so the proposal goes in their successor's.
    const vacant = dead ? who : successors.get(superior) === who && !state.find(superior) ? superior : "";
    soldiers.push({
      who,
      superior: superior || undefined,
      rank: rankName(settings, character.rank),
      dead,
      morale,
      initial: character.command,
      drag: morale.terms.find(({ id }) => id === "cdg.term.superior")?.value,
      ...ownChanges(character),
      history: historyOf(trail),
      proposal: proposalOf(vacant, successors.get(vacant)),
    });
  }
  return {
    sides: [...sides]
      .sort(([a], [b]) => Number(!a) - Number(!b) || a.localeCompare(b))
      .map(([id, soldiers]) => ({ id, name: id ? { text: id } : i18n("cdg.board.noSide"), soldiers })),
    most: settings.mostMorale,
    groups: GROUPS,
    assign: cdgIntent({ do: "assign" }),
  };
}
