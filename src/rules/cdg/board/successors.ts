import type { Branch } from "../../core/board";
import { stateOf, type Id } from "../../core/state";
import type { CdgCharacter } from "../character";
import { successorOf } from "../due/succession";
import type { CdgState } from "../game";
import { isDead } from "../vitals";

type Place = Branch<{ character: CdgCharacter }>;

/** Applies the rule to a few candidates alone. Those from further down stand under one dead go-between. */
function bestOf({ settings, time }: CdgState, officer: CdgCharacter, direct: CdgCharacter[], further: CdgCharacter[]) {
  const between = { ...officer, id: `${officer.id}/between`, superior: officer.id, life: 0 };
  const below = further.map((each) => ({ ...each, superior: between.id }));
  const characters = [{ ...officer, superior: "" }, between, ...direct, ...below];
  return successorOf(stateOf({ settings, time, combat: null, characters }), officer.id);
}

/** Every dead officer's successor. Each branch hands its best candidate up, so no part of the tree is searched twice. */
export function successorsIn(state: CdgState, tree: readonly Place[]): Map<Id, Id | undefined> {
  const successors = new Map<Id, Id | undefined>();
  const handedUp = new Map<Place, Record<"direct" | "further", CdgCharacter[]>>();
  for (const place of [...tree].reverse()) {
    const { character } = place.node;
    const { direct = [], further = [] } = handedUp.get(place) ?? {};
    if (place.below && isDead(character)) successors.set(character.id, bestOf(state, character, direct, further));
    if (!place.parent) continue;
    const candidates = handedUp.get(place.parent) ?? { direct: [], further: [] };
    handedUp.set(place.parent, candidates);
    candidates.direct.push(character);
    const bestId = place.below ? bestOf(state, character, [], [...direct, ...further]) : undefined;
    const best = bestId && state.find(bestId);
    if (best) candidates.further.push(best);
  }
  return successors;
}
