import * as v from "valibot";
import { characters, flag, integer, NO_INTENT, parse, text } from "../../../rules/engine/intent";
import { Play } from "../../../rules/engine/play";
import { malformed } from "../../../rules/engine/refusal";
import type { Ruleset } from "../../../rules/engine/ruleset";
import { pointSchema } from "../../../rules/map/geometry";
import { WALL_KINDS } from "../../../rules/map/walls";
import { LIGHTS } from "../../../rules/shared/light";
import { type Id, snapshotOf, type State, stateOf } from "../../../rules/state/state";
import { passTime } from "../../../rules/state/time";
import type { WorldChange } from "../playback/host";
import { type Fields, quote } from "./values";

const seconds = v.optional(v.pipe(v.number(), v.finite()));
const membersAndTime = { members: v.optional(characters), time: seconds };

export const worldChangeSchema = v.strictObject({ ...membersAndTime, clock: seconds });

const entry = v.strictObject({
  who: text,
  name: v.string(),
  pc: v.boolean(),
  total: v.number(),
  slots: v.array(v.number()),
  tieBreak: v.number(),
  first: flag,
  extra: v.optional(v.record(v.string(), v.union([v.number(), v.boolean()]))),
});
const round = v.strictObject({
  number: integer(1),
  entries: v.array(entry),
  spent: v.array(v.strictObject({ who: text, value: v.number() })),
});
const wall = v.strictObject({
  from: pointSchema,
  to: pointSchema,
  kind: v.optional(v.picklist(WALL_KINDS), "solid"),
  open: flag,
});

const initialWorld = v.strictObject({
  walls: v.optional(v.array(wall)),
  ...membersAndTime,
  round: v.optional(round),
  light: v.optional(v.picklist(LIGHTS)),
});

export function requireInCast(named: readonly Id[], cast: ReadonlySet<string>): void {
  const unknownName = named.find((who) => !cast.has(who));
  if (unknownName !== undefined) malformed("refused.unknownCharacter", { name: quote(unknownName) });
}

/** Reads a case's `scene`: who is in the combat, the time, the walls, and any round under way. */
export function readInitialWorld(fields: Fields, cast: ReadonlySet<string>) {
  const scene = parse(initialWorld, fields);
  requireInCast(scene.members ?? [], cast);
  return scene;
}

/** The state after a step's `scene`. */
export function applyWorldChange(
  ruleset: Ruleset,
  state: State,
  { members, time = state.time, clock = time }: WorldChange,
): State {
  const editor = new Play(ruleset.conditions, state, "scene", NO_INTENT);
  const lived = state.everyone().map(({ id }) => id);
  passTime(editor, { from: state.time, seconds: time - state.time, lived });
  const combat = state.combat && { ...state.combat, members: members ?? state.combat.members };
  return stateOf({ ...snapshotOf(editor), time: clock, combat });
}
