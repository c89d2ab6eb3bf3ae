import { type Board, inTreeOrder, type Soldier } from "../../shared/morale-board";
import { type Id, isVehicle } from "../../state/state";
import { i18n } from "../../state/text";
import { isDead } from "../character/vitals";
import { cdgIntent, type CdgState } from "../define";
import { gainsAndLosses, moraleReader } from "../morale";
import { MORALE_EVENTS, nameOfEvent } from "../morale/events";
import { boardMoraleHistory, type MoraleTimeline, timelineOf } from "../morale/history";
import { rankName } from "./chain";
import { successorsIn } from "./succession";

const moraleIntent = (event: string) => cdgIntent({ do: "morale", event, rollNpcs: true });

const EVENT_GROUPS = (["demoralising", "heartening"] as const).map((mood) => ({
  title: i18n(`cdg.board.${mood}`),
  tone: mood === "heartening" ? ("good" as const) : ("bad" as const),
  events: MORALE_EVENTS[mood].map((event) => ({
    id: event,
    label: nameOfEvent({ event }),
    intent: moraleIntent(event),
  })),
  own: { label: i18n(`cdg.board.own.${mood}`), intent: moraleIntent(mood) },
}));

/** The button that appoints a successor to the officer `of`. */
function proposalOf(of: Id, successor?: Id): Soldier["proposal"] {
  if (!successor) return undefined;
  const label = i18n("cdg.board.succeed", { who: { who: successor } });
  return { label, intent: cdgIntent({ do: "succeed", of, successor }) };
}

/** The data of the morale board: each side's chain of command, with every soldier's morale and its history. */
export function boardOf(state: CdgState): Board {
  const { settings } = state;
  const moraleOf = moraleReader(state);
  const ranked = state
    .everyone()
    .filter((each) => !isVehicle(each))
    .sort((a, b) => b.rank - a.rank || a.name.localeCompare(b.name));
  const links = ranked.map((character) => ({ who: character.id, superior: character.superior, character }));
  const tree = inTreeOrder(links);
  const successors = successorsIn(state);
  const livingTimelines = new Map<Id | undefined, MoraleTimeline>();
  const sides = new Map<string, Soldier[]>();
  for (const { node, parent } of tree) {
    const { who, superior, character } = node;
    const [dead, morale] = [isDead(character), moraleOf(character)];
    const timeline = timelineOf(settings, character, livingTimelines.get(parent?.node.who));
    if (!dead) livingTimelines.set(who, timeline);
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
      ...gainsAndLosses(character),
      history: boardMoraleHistory(timeline),
      proposal: proposalOf(vacant, successors.get(vacant)),
    });
  }
  return {
    sides: [...sides]
      .sort(([a], [b]) => Number(!a) - Number(!b) || a.localeCompare(b))
      .map(([id, soldiers]) => ({ id, name: id ? { text: id } : i18n("cdg.board.noSide"), soldiers })),
    most: settings.mostMorale,
    groups: EVENT_GROUPS,
    assign: cdgIntent({ do: "assign" }),
  };
}
