import * as v from "valibot";
import { DISTANCES } from "../rules/cdg/contests/marks";
import { NOTICED } from "../rules/cdg/due/marks";
import type { CdgMark } from "../rules/cdg/marks";
import { SEVERITIES } from "../rules/cdg/wounds/marks";
import type { Mark } from "../rules/core/state";
import { POSTURES, WOUND_LEVELS, type D6Mark } from "../rules/d6/marks";

/** For each kind of mark, a check of every field of its own. */
type Shapes<M extends Mark> = {
  [Each in M as Each["kind"]]: Record<Exclude<keyof Each, keyof Mark>, v.GenericSchema> & v.ObjectEntries;
};

const [text, amount, flag] = [v.string(), v.number(), v.boolean()];
const maybeAmount = v.optional(amount);
const maybeText = v.optional(text);
const grip = { at: text, hold: text };
const effect = { until: amount, outside: flag };
const distance = v.picklist(DISTANCES);

const d6: Shapes<D6Mark> = {
  wound: { result: v.picklist(WOUND_LEVELS), time: maybeAmount },
  healed: {},
  treated: { until: amount },
  stunned: { until: maybeAmount },
  unconscious: { until: maybeAmount },
  posture: { posture: v.picklist(POSTURES) },
  aim: { at: text },
  allOut: {},
  covering: {
    total: amount,
    weapon: text,
    damage: v.array(v.object({ id: text, value: amount, origin: text, rule: text })),
  },
  help: { from: text, dice: amount, until: amount, fumbled: v.optional(flag) },
  scratch: { until: amount },
  stance: { stance: v.picklist(["partialDefence", "totalDefence"]), total: amount },
  helpless: {},
  unaware: {},
  armed: {},
  hold: { at: text, thing: maybeText },
  pin: grip,
  crush: grip,
  lock: { ...grip, pain: amount },
  strangle: { ...grip, gasps: amount },
  hasCrushed: { victim: text, round: text },
  dropped: { thing: v.object({ id: text, type: text, name: text, key: text }) },
};

const cdg: Shapes<CdgMark> = {
  morale: { event: text, label: maybeText, amount, time: amount },
  shaken: effect,
  heartened: effect,
  collapse: { into: v.picklist(["apathetic", "fanatic"]) },
  ko: {},
  dead: {},
  chase: { at: text, distance, before: v.array(distance), skill: text, against: text, over: flag },
  due: { event: v.picklist(NOTICED) },
  proposed: { mood: text, combat: text, round: amount },
  vacancy: {},
  leaderless: { of: text, name: text, above: text },
  aim: { at: text },
  work: { job: v.picklist(["unjam", "reload"]), weapon: text },
  wound: { severity: v.picklist(SEVERITIES), lost: amount, bleeding: flag, since: amount, culprit: maybeText },
  stupor: { until: amount },
};

const schemaOf = (shapes: Record<string, v.ObjectEntries>) =>
  v.variant(
    "kind",
    Object.entries(shapes).map(([kind, own]) =>
      v.object({ id: text, at: maybeText, veil: maybeText, clock: v.nullish(amount), ...own, kind: v.literal(kind) }),
    ),
  );

const SCHEMAS = { d6: schemaOf(d6), cdg: schemaOf(cdg) };

/** Whether a stored record is a mark that the rules of this type of actor can read. */
export const isSoundMark = (actorType: string, stored: unknown): stored is Mark =>
  v.is(actorType.startsWith("d6") ? SCHEMAS.d6 : SCHEMAS.cdg, stored);
