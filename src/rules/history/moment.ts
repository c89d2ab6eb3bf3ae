import { isCharacterChange, type Change } from "../engine/changes";
import { namedBy, type Intent } from "../engine/intent";
import { findItem, GONE, nameOfItem } from "../state/items";
import type { Resolution } from "../engine/resolve";
import type { Ruleset } from "../engine/ruleset";
import { same } from "../state/same";
import { defaultsOf } from "../state/settings";
import type { Character, Combat, Id, Item, Settings, State } from "../state/state";
import type { I18nText } from "../state/text";

/** A character's own fields, and the few items that an exchange used, as it found them. */
export type Sheet = Omit<Character, "marks" | "position" | "hidden" | "template">;

/**
 * What a card keeps of the time when it was declared. The rest is rebuilt by taking later cards back in memory, and so
 * is whatever a moment leaves out.
 */
export interface Moment {
  time?: number;
  /** The number of the round under way, or 0. */
  round?: number;
  /** The whole combat, on a card that starts or ends a round. */
  members?: readonly Id[];
  /** On any other card, those in it or with a place in the round who were not in the combat. */
  outside?: readonly Id[];
  elsewhere?: readonly Id[];
  /** The settings that were not at their defaults. */
  settings?: Settings;
  sheets?: readonly Sheet[];
  /** Whom it read, besides those in it. Without this list it may have read anybody. */
  reads?: readonly Id[];
  /** It is its character's action. */
  acts?: boolean;
  /** It has spent one of their slots, and so belongs to its round. */
  tookSlot?: boolean;
}

const unique = <T>(list: readonly T[]) => [...new Set(list)];

/** Those whose sheets a card keeps or whom it changes. */
export const peopleIn = ({ moment, changes }: { moment: Moment; changes: readonly Change[] }): Id[] =>
  unique([...(moment.sheets ?? []).map(({ id }) => id), ...changes.filter(isCharacterChange).map(({ who }) => who)]);

const stringsIn = (fields: object) => Object.values(fields).filter((value) => typeof value === "string");

/** The items that an intent names or that are changed, with the skills that those name. */
function itemsUsed({ id, items }: Character, intent: Intent, changes: readonly Change[]): Item[] {
  const changed = changes.flatMap((change) => ("field" in change && change.who === id && change.item) || []);
  const named = id === intent.by || id === intent.at ? [intent.with, intent.second, intent.object, intent.skill] : [];
  const used = new Set([...stringsIn(named), ...changed].flatMap((reference) => findItem(items, reference) ?? []));
  for (const item of used) {
    const links = stringsIn([Reflect.get(item, "skill"), Reflect.get(item, "of")]);
    for (const each of items) if (links.includes(each.id)) used.add(each);
  }
  return [...used];
}

/** Notes and pictures are left out, since the rules never read them. */
function sheetOf(character: Character, items: Item[]): Sheet {
  const {
    marks,
    position,
    places,
    hidden,
    companion,
    disposition,
    template,
    description,
    concept,
    prefers,
    ...fields
  } = character;
  return { ...fields, items: items.map(({ host, description, ...item }) => item) };
}

/** Those whose numbers bear on an exchange. A check that changes nothing has its pool, and needs no sheet. */
function sheetsNeeded(intent: Intent, { changes, needs, trace }: Outcome): Id[] {
  const changed = changes.flatMap((change) => {
    if (change.op === "round") return change.to?.entries.map(({ who }) => who) ?? [];
    return "field" in change && !change.mark ? change.who : [];
  });
  const tested = [...needs, ...trace.filter((line) => line.type === "test")].map(({ who }) => who);
  const all = unique([...namedBy(intent), ...changed, ...tested]);
  return !changes.length && !needs.length && all.length === 1 && all[0] === intent.by ? [] : all;
}

const editedSettings = new WeakMap<Settings, Settings>();

function editsIn(ruleset: Ruleset, settings: Settings): Settings {
  if (!editedSettings.has(settings)) {
    const defaults: Settings = defaultsOf(ruleset.settingDefinitions);
    const edits = Object.entries(settings).filter(([name, value]) => value !== defaults[name]);
    editedSettings.set(settings, Object.fromEntries(edits));
  }
  return editedSettings.get(settings) ?? {};
}

type Outcome = Pick<Resolution, "acts" | "read"> & {
  [Part in "changes" | "needs" | "trace"]: Readonly<Resolution[Part]>;
};

/** The moment to store on a card that has been played in this state. `old` is the one that it had. */
export function momentOf(ruleset: Ruleset, state: State, intent: Intent, outcome: Outcome, old?: Moment): Moment {
  const { changes, read, acts } = outcome;
  const { time, combat } = state;
  const sheets = sheetsNeeded(intent, outcome).flatMap((who) => {
    const character = state.find(who);
    return character ? sheetOf(character, itemsUsed(character, intent, changes)) : [];
  });
  const inIt = new Set(peopleIn({ moment: { sheets }, changes }));
  const members = changes.some(({ op }) => op === "round") ? combat?.members : old?.members;
  const fighting = new Set(combat?.members);
  const placed = !members && combat?.round ? unique([...inIt, ...combat.round.entries.map(({ who }) => who)]) : [];
  const outside = placed.filter((who) => !fighting.has(who));
  const elsewhere = state.elsewhere?.filter((who) => inIt.has(who) || members?.includes(who)) ?? [];
  const tookSlot = old?.tookSlot || (acts && changes.some((each) => each.op === "spend" && each.who === intent.by));
  return {
    time,
    round: combat?.round?.number ?? 0,
    settings: editsIn(ruleset, state.settings),
    sheets,
    ...(members && { members }),
    ...(outside.length > 0 && { outside }),
    ...(elsewhere.length > 0 && { elsewhere }),
    ...(!read.everyone && { reads: read.ids.filter((who) => !inIt.has(who)) }),
    ...(acts && { acts }),
    ...(tookSlot && { tookSlot }),
  };
}

/** The same moment, with the sheets as they are in another past. */
export function momentAgain(state: State, moment: Moment): Moment {
  const sheets = moment.sheets?.map((sheet) => {
    const character = state.find(sheet.id);
    const items = sheet.items.flatMap(({ id }) => character?.items.find((item) => item.id === id) ?? []);
    return character ? sheetOf(character, items) : sheet;
  });
  return { ...moment, ...(moment.time !== undefined && { time: state.time }), ...(sheets && { sheets }) };
}

/** A refusal can't name an item that its owner no longer has, but the card's sheets can. */
export function namingLostItem(reason: I18nText, { moment }: { moment: Moment }, state: State): I18nText {
  const [lost] = (moment.sheets ?? []).flatMap(({ id: who, items }) =>
    items.filter(({ id }) => !state.find(who)?.items.some((item) => item.id === id)),
  );
  if (!lost || !reason.params) return reason;
  const named = Object.entries(reason.params).map(([name, value]) => [
    name,
    same(value, GONE) ? nameOfItem(lost) : value,
  ]);
  return { ...reason, params: Object.fromEntries(named) as I18nText["params"] };
}

const fullSettings = new WeakMap<Ruleset, Settings>();

/** The settings that a card was played under. */
export function settingsAt(ruleset: Ruleset, { settings }: Moment, present: Settings): Settings {
  if (!settings) return present;
  const defaults = fullSettings.get(ruleset) ?? defaultsOf(ruleset.settingDefinitions);
  fullSettings.set(ruleset, defaults);
  return Object.keys(settings).length ? { ...defaults, ...settings } : defaults;
}

/** A combat with those who were in it when a card was declared. */
export function combatAt(combat: Combat, card: { moment: Moment; changes: readonly Change[] }): Combat {
  const { members, outside = [] } = card.moment;
  if (members) return { ...combat, members };
  if (!combat.round) return combat;
  const anybody = [...combat.members, ...combat.round.entries.map(({ who }) => who), ...peopleIn(card)];
  return { ...combat, members: unique(anybody).filter((who) => !outside.includes(who)) };
}
