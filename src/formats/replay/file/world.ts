import * as v from "valibot";
import { Editor } from "../../../rules/core/editor";
import { characters, flag, integer, parse, text } from "../../../rules/core/intent";
import { malformed } from "../../../rules/core/refusal";
import type { Ruleset } from "../../../rules/core/ruleset";
import { snapshotOf, stateOf, type Id, type State } from "../../../rules/core/state";
import { passTime } from "../../../rules/core/time";
import { quote, type Fields } from "./values";
import type { WorldChange } from "../playback/host";

const seconds = v.optional(v.pipe(v.number(), v.finite()));
const setting = { members: v.optional(characters), time: seconds };

export const sceneSchema = v.strictObject({ ...setting, clock: seconds });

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
const opening = v.strictObject({ ...setting, round: v.optional(round) });

export function requireCast(named: readonly Id[], cast: ReadonlySet<string>): void {
  const stranger = named.find((who) => !cast.has(who));
  if (stranger !== undefined) malformed("refused.unknownCharacter", { name: quote(stranger) });
}

export function readOpening(fields: Fields, cast: ReadonlySet<string>) {
  const scene = parse(opening, fields);
  requireCast(scene.members ?? [], cast);
  return scene;
}

export function inScene(
  ruleset: Ruleset,
  state: State,
  { members, time = state.time, clock = time }: WorldChange,
): State {
  const editor = new Editor(state, "scene");
  const lived = state.everyone().map(({ id }) => id);
  passTime(editor, { from: state.time, seconds: time - state.time, lived }, ruleset.countsTime);
  const combat = state.combat && { ...state.combat, members: members ?? state.combat.members };
  return stateOf({ ...snapshotOf(editor), time: clock, combat });
}
