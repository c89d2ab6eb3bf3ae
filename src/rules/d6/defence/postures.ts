import { type Id, markOf } from "../../state/state";
import type { D6Character } from "../character";
import type { D6Play } from "../define";

export const postureOf = (character: D6Character): Posture => markOf(character, "posture")?.posture ?? "standing";

export function setPosture(play: D6Play, who: Id, posture: Posture): void {
  play.unmarkAll(who, ({ kind }) => kind === "posture");
  if (posture !== "standing") play.mark(who, { kind: "posture", posture });
}

export const knockProne = (play: D6Play, who: Id) => setPosture(play, who, "prone");

/** `running` is running crouched. */
export const POSTURES = ["standing", "crouched", "running", "prone"] as const;

export type Posture = (typeof POSTURES)[number];
