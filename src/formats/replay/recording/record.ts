import { invert } from "../../../rules/engine/changes";
import { Draft } from "../../../rules/engine/draft";
import { same } from "../../../rules/state/same";
import { defaultsOf } from "../../../rules/state/settings";
import { snapshotOf, stateOf, type Character, type Id, type State } from "../../../rules/state/state";
import { i18n, type I18nText } from "../../../rules/state/text";
import type { StepOutcome } from "../playback/step-player";
import type { ReplayAdapter } from "../adapter";
import { withRuleFieldsOnly } from "../file/cast";
import { readReplay, REPLAY_FORMAT } from "../file/read";
import type { Fields } from "../file/values";
import { applyWorldChange } from "../file/world";
import { factsOf } from "../playback/facts";
import { MemoryHost } from "../playback/memory-host";
import { runCase } from "../playback/run";
import { ReplayIds } from "./ids";
import { stepOf, worldChangeBefore, type RecordedCard } from "./steps";

/** A fight that was played in a world, to be saved as a replay file. */
export interface FightHistory {
  name: string;
  /** The world as the fight left it. */
  end: State;
  /** In the order in which they were declared. */
  cards: readonly (RecordedCard & { isVoid?: boolean })[];
  /** Those who took part and have been deleted since. */
  deleted: readonly Pick<Character, "id" | "name">[];
}

const stringsIn = (data: unknown) => new Set(JSON.stringify(data).split('"'));

/** Those who took part, and whoever is tied to them by a mark or by the chain of command. */
function castOf({ end, cards }: FightHistory): Character[] {
  const named = stringsIn([cards.map(({ intent, answers, changes }) => [intent, answers, changes]), end.combat]);
  const ties = new Map(end.everyone().map((each) => [each, stringsIn({ ...each, items: [] })]));
  const cast = new Set(end.everyone().filter(({ id }) => named.has(id)));
  for (const character of cast) {
    for (const [other, strings] of ties)
      if (strings.has(character.id) || ties.get(character)?.has(other.id)) cast.add(other);
  }
  return end.everyone().filter((each) => cast.has(each));
}

/** A replay refuses a superior who is not in its cast. */
const withoutDeletedSuperior = (character: Character, state: State) =>
  "superior" in character && !state.find(String(character.superior)) ? { ...character, superior: "" } : character;

/** YAML takes JSON, except for some characters that can't be seen. */
const json = (value: unknown) =>
  JSON.stringify(value).replace(
    /[\x7f-\xa0\u2028\u2029\ufeff\ufffe\uffff]/g,
    (unseen) => `\\u${unseen.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );

function replayFileText(
  { ruleset }: ReplayAdapter,
  name: string,
  { settings, time, combat, ...initial }: State,
  steps: readonly Fields[],
): string {
  const defaults: Fields = defaultsOf(ruleset.settingDefinitions);
  const edited = Object.fromEntries(Object.entries(settings).filter(([setting, value]) => value !== defaults[setting]));
  const cast = initial.everyone().map(({ id, ...whole }) => `  ${json(id)}: ${json({ whole })}`);
  return [
    `{"format": ${REPLAY_FORMAT}, "ruleset": ${json(ruleset.id)}, "cases": [{`,
    ` "name": ${json(name)},`,
    ` "settings": ${json(edited)},`,
    ` "scene": ${json({ members: combat?.members, time, round: combat?.round ?? undefined, light: combat?.light })},`,
    ` "cast": {\n${cast.join(",\n")}\n },`,
    ` "steps": [\n${steps.map((step) => `  ${json(step)}`).join(",\n")}\n ]`,
    "}]}\n",
  ].join("\n");
}

/** Marks' clocks may have counted time that left no card, and a replay has no secret rolls. */
function endsAlike(real: Character, replayed: Character | undefined): boolean {
  const plain = (marks: Character["marks"] = []) => marks.map((mark) => ({ ...mark, clock: null, veil: null }));
  const marks = real.marks.filter(({ id, veil }) => veil === undefined || replayed?.marks.some((its) => its.id === id));
  return same({ ...real, marks: plain(marks) }, { ...replayed, marks: plain(replayed?.marks) });
}

/** Plays a file as the command will, and lists how it differs from the real fight. */
async function replayDifferences(text: string, end: State): Promise<I18nText[]> {
  const { adapter, cases } = readReplay(JSON.parse(text));
  const host = new MemoryHost(adapter.ruleset);
  const found: I18nText[] = [];
  for (const each of cases) {
    for await (const step of runCase(host, adapter, each)) {
      if ("error" in step) return [...found, step.error];
      if (step.refusal)
        found.push(
          i18n("replay.placed", { place: i18n("replay.in.step", { step: step.number }), cause: step.refusal }),
        );
      found.push(...step.failures);
    }
  }
  const replayed = await host.state();
  const others = end.everyone().filter((character) => !endsAlike(character, replayed.find(character.id)));
  return [...found, ...others.map(({ id }) => i18n("forumPost.endsOtherwise", { name: { text: id } }))];
}

const withChanges = (state: State, changes: RecordedCard["changes"]) => stateOf(snapshotOf(new Draft(state, changes)));

/** Writes a fight as a replay file. Its starting state is found by undoing every change from the final one. */
export async function recordFight(
  adapter: ReplayAdapter,
  fight: FightHistory,
): Promise<{ text: string; problems: I18nText[] }> {
  const { ruleset } = adapter;
  const placeholders = fight.deleted.map(({ id, name }) => ({ ...adapter.character("gone", {}), id, name }));
  const characters = [...castOf(fight).map((each) => withoutDeletedSuperior(each, fight.end)), ...placeholders];
  const combat = fight.end.combat ?? { id: "combat", members: [], round: null };
  const live = stateOf({
    ...snapshotOf(fight.end),
    elsewhere: undefined,
    ownConditions: undefined,
    combat,
    characters,
  });
  const ids = new ReplayIds(characters, combat.id);
  const inFile = (state: State) =>
    stateOf(
      ids.translate({
        ...snapshotOf(state),
        characters: state.everyone().map((each) => withRuleFieldsOnly(adapter, each)),
      }),
    );

  const initial = inFile(withChanges(live, invert(fight.cards.flatMap(({ changes }) => changes))));
  const last: readonly Id[] = ids.translate(combat.members);
  const steps: Fields[] = [];
  const host = new MemoryHost(ruleset);
  host.log.state = initial;
  let outcome: StepOutcome = { trace: [] };
  const isNothing = ({ intent, changes, moment }: RecordedCard) =>
    ruleset.actions[intent.do]?.yields && moment?.tookSlot && !changes.length;
  for (const each of fight.cards.filter((card) => !card.isVoid && !isNothing(card))) {
    const { id, intent: asked, answers: given, changes, needs, moment } = each;
    const card = { ...ids.translate({ id, intent: asked, answers: given, changes }), needs, moment };
    const scene = worldChangeBefore(ruleset, host.log.state, card, last);
    if (scene) host.log.state = applyWorldChange(ruleset, host.log.state, scene);
    const { step, intent, answers, open } = stepOf(ruleset, host.log.state, card);
    const result = await host.play(intent, answers, { exchange: id, open });
    outcome = "trace" in result ? result : { trace: [] };
    steps.push({ ...step, scene });
    ids.matchCreated(card.changes, "changes" in result ? result.changes : []);
  }
  const { state } = host.log;
  const left = state.combat?.members.filter((who) => !last.includes(who)) ?? [];
  if (left.length && state.combat?.round) {
    steps.push({ do: "leave", who: left, scene: { members: last } });
    outcome = { trace: [] };
  }

  const end = inFile(live);
  const expect = factsOf(adapter, end, outcome);
  const text = replayFileText(adapter, fight.name, initial, [...steps.slice(0, -1), { ...steps.at(-1), expect }]);
  const deletedNotes = fight.deleted.map(({ name }) => i18n("forumPost.deleted", { name: { text: name } }));
  return { text, problems: [...deletedNotes, ...(await replayDifferences(text, end))] };
}
