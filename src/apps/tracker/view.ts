import { actorOf, actorsInPlay, nameOfActor } from "../../models/roster";
import { activeRuleset, readStateIn } from "../../models/world";
import { owns, viewerFor } from "../../referee/shared/permissions";
import type { ActionButton } from "../../rules/core/ruleset";
import type { Character, Id, State } from "../../rules/core/state";
import { allTurns, entryOf, isSpent, presentTurn } from "../../rules/core/turn-order";
import { buttonsFor, localizeForUser, statusViews, sumView } from "../views";
import { mayShow, type Sight } from "./rows";
import { shortcutViews } from "./shortcuts";

export const trackerButtons = (state: State, character: Character) =>
  buttonsFor(state, character).filter(({ tracker }) => tracker);

export const gmButtons = (state: State) => (game.user.isGM ? (activeRuleset().gmButtons?.(state) ?? []) : []);

const buttonView = ({ intent, label, icon, hint, active }: ActionButton, index: number) => ({
  index,
  action: intent.do,
  label: localizeForUser(label),
  hint: hint && localizeForUser(hint),
  icon,
  pressed: active === undefined ? undefined : String(active),
});

const gaugesOf = (state: State, character: Character) =>
  (viewerFor(game.user.id).knows(character.id) ? activeRuleset().gauges(state, character) : []).map(
    ({ id, label, icon, sum }) => ({ id, icon, label: localizeForUser(label), ...sumView(sum) }),
  );

/** What each of a character's rows shows. */
function portraitOf({ id, hidden }: Character) {
  const actor = actorOf(id);
  return { img: actor?.token?.texture.src ?? actor?.img, hidden };
}

/** What only one of them shows: the row of their next slot. */
const detailOf = (state: State, character: Character) => ({
  statuses: statusViews(state, character),
  offers: trackerButtons(state, character).map(buttonView),
  unrolled:
    game.user.isGM &&
    !!state.combat?.round &&
    !entryOf(state, character.id) &&
    activeRuleset().canAct(state, character),
  manage: game.user.isGM,
});

/** A row for every slot, in the order of play, then one for each character who has none. */
function rowsOf(state: State, combatantOf: (who: Id) => string | undefined, seen: Sight) {
  const round = state.combat?.round;
  const applied = readStateIn(state.combat?.id ?? "").combat?.round;
  const present = presentTurn(state, activeRuleset().canAct);
  const members = (state.combat?.members ?? []).flatMap((id) => state.find(id) ?? []);
  const fit = new Set(members.filter((character) => activeRuleset().canAct(state, character)).map(({ id }) => id));
  const turns = allTurns(state).filter(({ who }) => fit.has(who));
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
  const presentAt = present ? turns.indexOf(present) : 0;
  const inSight = { ...seen, top: Math.min(seen.top, Math.max(places.length - seen.rows, 0)) };
  return places.map((place, index) => {
    const character = state.find(place.who);
    const brief = { ...place, name: character?.name, combatant: combatantOf(place.who), out: !fit.has(place.who) };
    if (!character || !mayShow(inSight, index, presentAt)) return { ...brief, far: true };
    return {
      ...brief,
      ...portraitOf(character),
      pc: character.pc,
      gauges: gaugesOf(state, character),
      detail: (detailAt.get(place.who) ?? index) === index && detailOf(state, character),
    };
  });
}

/** Those whom the GM could add: this way a fight needs no map. */
function addableActors(state: State) {
  const members = new Set(state.combat?.members);
  return actorsInPlay()
    .filter(
      ({ uuid, isToken, token }) =>
        !members.has(uuid) && state.find(uuid) && (!isToken || token?.parent === canvas?.scene),
    )
    .map((actor) => ({ who: actor.uuid, name: nameOfActor(actor) }));
}

/** Rows out of seen show only who and when. */
export function trackerView(state: State, combatantOf: (who: Id) => string | undefined, seen: Sight) {
  const present = presentTurn(state, activeRuleset().canAct);
  const round = state.combat?.round?.number;
  return {
    isGM: game.user.isGM,
    exists: !!state.combat,
    round,
    turn: present && localizeForUser({ who: present.who }),
    canPass: !!present && owns(game.user.id, present.who),
    over: !!round && !present,
    rows: rowsOf(state, combatantOf, seen),
    hasBoard: !!activeRuleset().board,
    desk: shortcutViews(),
    tools: gmButtons(state).map(buttonView),
    outsiders: game.user.isGM ? addableActors(state) : [],
  };
}
