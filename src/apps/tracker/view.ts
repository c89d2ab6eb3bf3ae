import { actorOf, actorsInPlay, isHidden } from "../../models/roster";
import { activeRuleset, readStateIn } from "../../models/world";
import { nameOfActor } from "../../platform/documents";
import { owns } from "../../referee/rights";
import { allTurns, entryOf, isSpent, presentTurn } from "../../rules/core/order";
import type { Gauge, Offer } from "../../rules/core/ruleset";
import type { Character, Id, State } from "../../rules/core/state";
import { isHiddenFromMe, offersFor, statusViews, sumView, voice } from "../views";
import { deskView } from "./desk";
import { reach } from "./rows";

export const trackerOffers = (state: State, character: Character) =>
  offersFor(state, character).filter(({ tracker }) => tracker);

export const toolsOf = (state: State) => (game.user.isGM ? (activeRuleset().tools?.(state) ?? []) : []);

const offerView = ({ intent, label, icon, hint, active }: Offer, index: number) => ({
  index,
  action: intent.do,
  label: voice(label),
  hint: hint && voice(hint),
  icon,
  pressed: active === undefined ? undefined : String(active),
});

function gaugesOf(state: State, character: Character, circles: ReadonlySet<string | undefined>) {
  const known = ({ circle }: Gauge) =>
    circle === undefined || owns(game.user.id, character.id) || (!!circle && circles.has(circle));
  return activeRuleset()
    .gauges(state, character)
    .filter(known)
    .map(({ id, label, icon, sum }) => ({ id, icon, label: voice(label), ...sumView(sum) }));
}

/** What each of a character's rows shows, even out of sight. */
function briefOf(state: State, character: Character) {
  const actor = actorOf(character.id);
  return {
    who: character.id,
    name: character.name,
    img: actor?.token?.texture.src ?? actor?.img,
    pc: character.pc,
    hidden: isHidden(character.id),
    out: !activeRuleset().isFit(state, character),
  };
}

/** What only one of them shows: the row of their next slot. */
const detailOf = (state: State, character: Character) => ({
  statuses: statusViews(state, character),
  offers: trackerOffers(state, character).map(offerView),
  unrolled:
    game.user.isGM && !!state.combat?.round && !entryOf(state, character.id) && activeRuleset().isFit(state, character),
  manage: game.user.isGM,
});

/** A row for every slot, in the order of play, then one for each character who has none. */
function rowsOf(state: State, combatantOf: (who: Id) => string | undefined, top: number) {
  const round = state.combat?.round;
  const applied = readStateIn(state.combat?.id ?? "").combat?.round;
  const present = presentTurn(state, activeRuleset().isFit);
  const members = (state.combat?.members ?? []).flatMap((id) => (isHiddenFromMe(id) ? [] : (state.find(id) ?? [])));
  const own = game.user.isGM ? [] : members.filter(({ id }) => owns(game.user.id, id));
  const circles = new Set(
    own.flatMap((character) =>
      activeRuleset()
        .gauges(state, character)
        .map(({ circle }) => circle),
    ),
  );
  const briefs = new Map(members.map((character) => [character.id, { character, brief: briefOf(state, character) }]));
  const turns = allTurns(state).filter(({ who }) => briefs.get(who)?.brief.out === false);
  const spent = turns.map((turn) => !!round && isSpent(round, turn));
  const detailAt = new Map<Id, number>();
  turns.forEach(({ who }, index) => spent[detailAt.get(who) ?? -1] !== false && detailAt.set(who, index));
  const places = [
    ...turns.map((turn, index) => ({
      key: `${turn.who} ${turn.value}`,
      who: turn.who,
      slot: String(turn.value),
      spent: spent[index],
      reserved: spent[index] && !!applied && !isSpent(applied, turn),
      present: turn === present,
    })),
    ...members.filter(({ id }) => !detailAt.has(id)).map(({ id }) => ({ key: `${id} `, who: id })),
  ];
  const [anchors, most] = [[Math.min(top, places.length), present ? turns.indexOf(present) : 0], reach()];
  return places.map((place, index) => {
    const { character, brief } = briefs.get(place.who) ?? {};
    const near = character && anchors.some((anchor) => Math.abs(index - anchor) <= most);
    return {
      ...brief,
      ...place,
      combatant: combatantOf(place.who),
      far: !near,
      gauges: near && gaugesOf(state, character, circles),
      detail: near && (detailAt.get(place.who) ?? index) === index && detailOf(state, character),
    };
  });
}

/** Those whom the GM could add: this way a fight needs no map. */
function outsiders(state: State) {
  const members = new Set(state.combat?.members);
  return actorsInPlay()
    .filter(
      ({ uuid, isToken, token }) =>
        !members.has(uuid) && state.find(uuid) && (!isToken || token?.parent === canvas?.scene),
    )
    .map((actor) => ({ who: actor.uuid, name: nameOfActor(actor) }));
}

/** `top` is the first row in sight: those far from it and from the present turn show only who and when. */
export function trackerView(state: State, combatantOf: (who: Id) => string | undefined, top: number) {
  const present = presentTurn(state, activeRuleset().isFit);
  const round = state.combat?.round?.number;
  return {
    isGM: game.user.isGM,
    exists: !!state.combat,
    round,
    turn: present && voice({ who: present.who }),
    canPass: !!present && owns(game.user.id, present.who),
    over: !!round && !present,
    rows: rowsOf(state, combatantOf, top),
    hasBoard: !!activeRuleset().board,
    desk: deskView(),
    tools: toolsOf(state).map(offerView),
    outsiders: game.user.isGM ? outsiders(state) : [],
  };
}
