import { markOf, type Id } from "../../state/state";
import type { D6Character } from "../character";
import type { D6Play, D6State } from "../define";
import type { Posture } from "../marks";
import { halving, type RollModifiers } from "../rolling/modifiers";
import { term } from "../settings";

export const postureOf = (character: D6Character): Posture => markOf(character, "posture")?.posture ?? "standing";

export function setPosture(play: D6Play, who: Id, posture: Posture): void {
  play.unmarkAll(who, ({ kind }) => kind === "posture");
  if (posture !== "standing") play.mark(who, { kind: "posture", posture });
}

export const knockProne = (play: D6Play, who: Id) => setPosture(play, who, "prone");

/** Postures: the prone defend with half their dice. */
export function proneModifiers(state: D6State, character: D6Character, roll: { defending?: boolean }): RollModifiers {
  const halved = roll.defending && postureOf(character) === "prone";
  return halved ? { halvings: [halving(term(state.settings, "proneDefence", 0))] } : {};
}
