import { fallbackOf, mergeAnswers, type Answer } from "../../../rules/core/answers";
import type { Intent } from "../../../rules/core/intent";
import type { Ruleset } from "../../../rules/core/ruleset";
import { stateOf, type State } from "../../../rules/core/state";
import { i18n } from "../../../rules/core/text";
import { MemoryLog } from "./memory-log";
import { inScene } from "../file/world";
import { staysOpen, type PlayOptions, type FightSetup, type PlayResult, type ReplayHost } from "./host";

/** The rules alone, with no host around them. */
export class MemoryHost implements ReplayHost {
  log: MemoryLog;
  private played = 0;

  constructor(private readonly ruleset: Ruleset) {
    this.log = new MemoryLog(ruleset, stateOf({ settings: {}, time: 0, combat: null, characters: [] }));
  }

  setUp({ settings, characters, members, time = 0, round }: FightSetup): Promise<void> {
    const combat = { id: "combat", members: members ?? characters.map(({ id }) => id), round: round ?? null };
    this.log = new MemoryLog(this.ruleset, stateOf({ settings, time, combat, characters }));
    this.played = 0;
    return Promise.resolve();
  }

  play(intent: unknown, answers: readonly Answer[], cue: PlayOptions = {}): Promise<PlayResult> {
    this.played++;
    const id = cue.exchange ?? `step${this.played}`;
    this.log.exchanges.delete(id);
    return Promise.resolve(this.exchange(id, intent, answers, cue));
  }

  answer(id: string, answers: readonly Answer[], cue: PlayOptions = {}): Promise<PlayResult | undefined> {
    const card = this.log.exchanges.get(id);
    const corrections = answers.filter(({ type }) => type === "override");
    if (!card || !(card.needs.length + corrections.length)) return Promise.resolve(undefined);
    return Promise.resolve(this.exchange(id, card.intent, mergeAnswers(corrections, card.answers, answers), cue));
  }

  undo(id: string): Promise<boolean> {
    return Promise.resolve(this.log.undo(id));
  }

  state(): Promise<State> {
    return Promise.resolve(this.log.state);
  }

  private exchange(id: string, intent: unknown, answers: readonly Answer[], { scene, open }: PlayOptions): PlayResult {
    if (scene) this.log.state = inScene(this.ruleset, this.log.state, scene);
    const pass = this.log.resolve(id, intent, answers);
    if ("refusal" in pass) return { id, refusal: pass.refusal };
    const fallbacks = pass.needs.flatMap((need) =>
      need.type === "choice" && !staysOpen(need, intent as Intent, answers, open) ? fallbackOf(need) : [],
    );
    if (fallbacks.length) return this.exchange(id, intent, [...answers, ...fallbacks], { open });
    if (pass.needs.length && !open) return { id, trace: pass.trace, used: pass.answers, missing: pass.needs };
    const count = pass.apply().length;
    if (count) return { id, refusal: { kind: "impossible", reason: i18n("refused.rests", { count }) } };
    return { id, trace: this.log.exchanges.get(id)?.trace ?? [], used: pass.answers, missing: [] };
  }
}
