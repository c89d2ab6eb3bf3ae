import type { Answer } from "../../../rules/engine/answers";
import type { Change } from "../../../rules/engine/changes";
import type { Id } from "../../../rules/state/state";
import type { PlayOptions, PlayResult, ReplayHost } from "./host";

/** The changes that an exchange did not count when it numbered its marks. */
function wasUncounted(change: Change): boolean {
  if (change.op === "mark") return change.mark.kind === "succeeded";
  return "field" in change && (change.field === "clock" || (change.op === "set" && change.field === "life"));
}

/**
 * Converts the steps of a file with no `format` where that takes playing them. Such a file names a mark by its
 * exchange and the number of changes that came before it.
 */
export class OlderSteps implements Omit<ReplayHost, "setUp"> {
  private readonly newIds = new Map<string, string>();
  private readonly numbered = new Set<string>();
  /** The whole combat, while a step has left somebody out of it. */
  private members?: readonly Id[];

  constructor(private readonly host: ReplayHost) {}

  private learn<R extends PlayResult | undefined>(result: R): R {
    let counted = 0;
    for (const change of result && "changes" in result ? result.changes : []) {
      if (wasUncounted(change)) continue;
      if (change.op === "mark" && !this.numbered.has(change.mark.id)) {
        let serial = counted;
        while (this.newIds.has(`${result?.id}-${serial}`)) serial++;
        this.newIds.set(`${result?.id}-${serial}`, change.mark.id);
        this.numbered.add(change.mark.id);
      }
      counted++;
    }
    return result;
  }

  private renamed(data: unknown): unknown {
    return Array.isArray(data) ? data.map((each) => this.renamed(each)) : (this.newIds.get(data as string) ?? data);
  }

  /** An exchange that was begun in an earlier round took no slot of this one, as one outside the combat takes none. */
  private async sceneFor(answers: readonly Answer[], { scene }: PlayOptions): Promise<PlayOptions["scene"]> {
    const begun = answers.flatMap((answer) => (answer.type === "kept" && answer.key === "round" ? answer : []));
    if (!begun.length && !this.members) return scene;
    const { combat } = await this.host.state();
    const all = scene?.members ?? this.members ?? combat?.members ?? [];
    const members = all.filter((id) => !begun.some(({ who, value }) => who === id && value !== combat?.round?.number));
    this.members = members.length < all.length ? all : undefined;
    return { ...scene, members };
  }

  async play(intent: unknown, answers: readonly Answer[], options: PlayOptions): Promise<PlayResult> {
    const fields = Object.entries(intent as object).map(([name, value]) => [name, this.renamed(value)]);
    const scene = await this.sceneFor(answers, options);
    // The question of points for a defence used to outlast the character's next action.
    const keepsQuestions = !!options.exchange;
    return this.learn(await this.host.play(Object.fromEntries(fields), answers, { ...options, scene, keepsQuestions }));
  }

  /** A saved fight has a step with no answer wherever the referee looked at an open card again. */
  async answer(id: string, answers: readonly Answer[], options: PlayOptions) {
    const trial = options.open === "all" && answers.every(({ type }) => type === "kept");
    return this.learn(await this.host.answer(id, answers, { ...options, keepsQuestions: true, trial }));
  }

  undo(id: string, answers: readonly Answer[], options: PlayOptions) {
    return this.host.undo(id, answers, options);
  }

  state() {
    return this.host.state();
  }
}
