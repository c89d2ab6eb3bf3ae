import type { Answer } from "../core/answers";
import type { Change } from "../core/changes";
import { Draft } from "../core/draft";
import { resolve } from "../core/resolve";
import type { Ruleset } from "../core/ruleset";
import { snapshotOf, stateOf, type State } from "../core/state";
import { restingOn, undoChanges, type Past } from "../core/undo";
import { inScene } from "./scene";
import type { Cue, Fight, Played, Table } from "./table";

/** The rules alone, with no host around them. */
export class MemoryTable implements Table {
  private present: State = stateOf({ settings: {}, time: 0, combat: null, characters: [] });
  /** Applied and not undone, oldest first. */
  private standing: Past[] = [];
  private readonly undone = new Set<string>();
  private played = 0;

  constructor(private readonly ruleset: Ruleset) {}

  setUp({ settings, characters, members, time = 0, round }: Fight): Promise<void> {
    const combat = { id: "combat", members: members ?? characters.map(({ id }) => id), round: round ?? null };
    this.present = stateOf({ settings, time, combat, characters });
    this.standing = [];
    this.undone.clear();
    this.played = 0;
    return Promise.resolve();
  }

  play(intent: unknown, answers: readonly Answer[], { exchange, scene }: Cue = {}): Promise<Played> {
    this.played++;
    if (scene) this.present = inScene(this.present, scene);
    return Promise.resolve(this.exchange(exchange ?? `step${this.played}`, intent, answers));
  }

  undo(id: string): Promise<boolean> {
    const index = this.standing.findLastIndex((past) => past.id === id);
    const past = this.standing[index];
    if (!past) return Promise.resolve(false);
    const later = this.standing.slice(index + 1);
    if (restingOn(this.present, past, later).length) return Promise.resolve(false);
    this.apply(undoChanges(this.ruleset, this.present, past, { later, isUndone: (other) => this.undone.has(other) }));
    this.standing.splice(index, 1);
    this.undone.add(id);
    return Promise.resolve(true);
  }

  state(): Promise<State> {
    return Promise.resolve(this.present);
  }

  private exchange(id: string, intent: unknown, answers: readonly Answer[]): Played {
    const resolution = resolve(this.ruleset, this.present, { id, intent, answers });
    if ("refusal" in resolution) return { id, refusal: resolution.refusal };
    const { needs, trace, changes, uses } = resolution;
    const fallbacks = needs.flatMap((need): Answer[] =>
      need.type === "choice" ? [{ type: "choice", who: need.who, key: need.key, option: need.fallback }] : [],
    );
    if (fallbacks.length) return this.exchange(id, intent, [...answers, ...fallbacks]);
    if (!needs.length) {
      this.apply(changes);
      this.standing.push({ id, changes, uses });
    }
    return { id, trace, used: resolution.answers, missing: needs };
  }

  /** Flattens the draft, so that a step costs the same however many came before. */
  private apply(changes: readonly Change[]): void {
    this.present = stateOf(snapshotOf(new Draft(this.present, changes)));
  }
}
