import { invert } from "../../../rules/core/changes";
import { Draft } from "../../../rules/core/draft";
import { same } from "../../../rules/core/same";
import { defaultsOf } from "../../../rules/core/settings";
import { snapshotOf, stateOf, type Character, type Id, type State } from "../../../rules/core/state";
import { i18n, type I18nText } from "../../../rules/core/text";
import type { Line } from "../../../rules/core/trace";
import type { ReplayAdapter } from "../adapter";
import type { Fields } from "../file/values";
import { factsOf } from "../playback/facts";
import { bare } from "../file/cast";
import { MemoryHost } from "../playback/memory-host";
import { readReplay } from "../file/read";
import { runCase } from "../playback/run";
import { inScene } from "../file/world";
import { Renaming } from "./ids";
import { sceneBefore, stepOf, type RecordedCommit } from "./steps";

export interface FightHistory {
  name: string;
  /** The world as the fight left it. */
  end: State;
  /** In the order in which they were applied. */
  commits: readonly RecordedCommit[];
  /** Those who took part and have been deleted since. */
  deleted: readonly Pick<Character, "id" | "name">[];
}

const mentions = (data: unknown) => new Set(JSON.stringify(data).split('"'));

/** Those who took part, and whoever is tied to them by a mark or by the chain of command. */
function castOf({ end, commits: deeds }: FightHistory): Character[] {
  const named = mentions([deeds, end.combat]);
  const ties = new Map(end.everyone().map((each) => [each, mentions({ ...each, items: [] })]));
  const cast = new Set(end.everyone().filter(({ id }) => named.has(id)));
  for (const member of cast) {
    for (const [other, ids] of ties) if (ids.has(member.id) || ties.get(member)?.has(other.id)) cast.add(other);
  }
  return end.everyone().filter((each) => cast.has(each));
}

/** A superior who has been deleted is nobody, and a replay refuses to name one. */
const withoutStrangers = (character: Character, state: State) =>
  "superior" in character && !state.find(String(character.superior)) ? { ...character, superior: "" } : character;

/** YAML takes JSON, except for some characters that can't be seen. */
const json = (value: unknown) =>
  JSON.stringify(value).replace(
    /[\x7f-\xa0\u2028\u2029\ufeff\ufffe\uffff]/g,
    (unseen) => `\\u${unseen.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );

function fileOf(
  { ruleset }: ReplayAdapter,
  name: string,
  { settings, time, combat, ...opening }: State,
  steps: readonly Fields[],
): string {
  const defaults: Fields = defaultsOf(ruleset.settingDefinitions);
  const edited = Object.fromEntries(Object.entries(settings).filter(([figure, value]) => value !== defaults[figure]));
  const cast = opening.everyone().map(({ id, ...whole }) => `  ${json(id)}: ${json({ whole })}`);
  return [
    `{"ruleset": ${json(ruleset.id)}, "cases": [{`,
    ` "name": ${json(name)},`,
    ` "settings": ${json(edited)},`,
    ` "scene": ${json({ members: combat?.members, time, round: combat?.round ?? undefined })},`,
    ` "cast": {\n${cast.join(",\n")}\n },`,
    ` "steps": [\n${steps.map((step) => `  ${json(step)}`).join(",\n")}\n ]`,
    "}]}\n",
  ].join("\n");
}

/** A clock also counts time that passed with no card. */
const withoutClocks = (character: Character | undefined) =>
  character && { ...character, marks: character.marks.map((mark) => ({ ...mark, clock: null })) };

/** Plays a file as the command will, and says where it parts from the table. */
async function differences(text: string, end: State): Promise<I18nText[]> {
  const { adapter, cases } = readReplay(JSON.parse(text));
  const table = new MemoryHost(adapter.ruleset);
  const found: I18nText[] = [];
  for (const each of cases) {
    for await (const step of runCase(table, adapter, each)) {
      if ("error" in step) return [...found, step.error];
      if (step.refusal)
        found.push(
          i18n("replay.placed", { place: i18n("replay.in.step", { step: step.number }), cause: step.refusal }),
        );
      found.push(...step.failures);
    }
  }
  const replayed = await table.state();
  const others = end
    .everyone()
    .filter((character) => !same(withoutClocks(character), withoutClocks(replayed.find(character.id))));
  return [...found, ...others.map(({ id }) => i18n("chronicle.endsOtherwise", { name: { text: id } }))];
}

const after = (state: State, changes: RecordedCommit["changes"]) => stateOf(snapshotOf(new Draft(state, changes)));

/** A fight as a replay file, which starts from the end with every change taken back. */
export async function recordFight(
  adapter: ReplayAdapter,
  fought: FightHistory,
): Promise<{ text: string; problems: I18nText[] }> {
  const { ruleset } = adapter;
  const standIns = fought.deleted.map(({ id, name }) => ({ ...adapter.character("gone", {}), id, name }));
  const characters = [...castOf(fought).map((each) => withoutStrangers(each, fought.end)), ...standIns];
  const combat = fought.end.combat ?? { id: "combat", members: [], round: null };
  const live = stateOf({ ...snapshotOf(fought.end), elsewhere: undefined, combat, characters });
  const renaming = new Renaming(characters, combat.id);
  const inFile = (state: State) =>
    stateOf(renaming.of({ ...snapshotOf(state), characters: state.everyone().map((each) => bare(adapter, each)) }));

  const opening = inFile(after(live, invert(fought.commits.flatMap(({ changes }) => changes))));
  const last: readonly Id[] = renaming.of(combat.members);
  const steps: Fields[] = [];
  const table = new MemoryHost(ruleset);
  table.log.state = opening;
  const declared = new Map<string, { step: number; changes: RecordedCommit["changes"] }>();
  let lastTrace: readonly Line[] = [];
  for (const each of fought.commits) {
    const [deed, first] = [renaming.of(each), declared.get(each.id)];
    const scene = first ? undefined : sceneBefore(ruleset, table.log.state, deed, last);
    if (scene) table.log.state = inScene(ruleset, table.log.state, scene);
    const { step, intent, answers } = stepOf(ruleset, table.log.state, deed, first?.step);
    const cue = { exchange: deed.id, open: deed.open && ("all" as const) };
    const played = await (first ? table.answer(deed.id, answers, cue) : table.play(intent, answers, cue));
    lastTrace = played && "trace" in played ? played.trace : [];
    steps.push({ ...step, scene });
    if (!first) declared.set(deed.id, { step: steps.length, changes: deed.changes });
    if (!deed.open) renaming.follow((first ?? deed).changes, table.log.exchanges.get(deed.id)?.changes ?? []);
  }
  const { state } = table.log;
  const left = state.combat?.members.filter((who) => !last.includes(who)) ?? [];
  if (left.length && state.combat?.round) {
    steps.push({ do: "leave", who: left, scene: { members: last } });
    lastTrace = [];
  }

  const end = inFile(live);
  const expect = factsOf(adapter, end, lastTrace, false);
  const text = fileOf(adapter, fought.name, opening, [...steps.slice(0, -1), { ...steps.at(-1), expect }]);
  const deleted = fought.deleted.map(({ name }) => i18n("chronicle.deleted", { name: { text: name } }));
  return { text, problems: [...deleted, ...(await differences(text, end))] };
}
