import { assumptionsOf, summaryOfRehearsal } from "../../formats/rehearsal";
import { t } from "../../platform/language";
import { showErrors } from "../../platform/notifications";
import { orderedAnswer } from "../../referee/shared/auto-answers";
import { battleIn } from "../../referee/shared/squad";
import { catchRefusal } from "../../rules/engine/refusal";
import { positionOf } from "../../rules/map/places";
import { DEFAULT_FIGHTS, rehearse, type Tally } from "../../rules/shared/squads/rehearsal";
import type { DisplayText } from "../../rules/state/text";
import { AsaltoWindow, clickActions, patchedPart } from "../application";
import { percentOf } from "../dialog/odds-view";
import { localizeForUser } from "../views";

/** The page gets its turn after this much work, and the window is drawn again after that much. */
const SLICE_MS = 45;
const REDRAW_MS = 400;
const MAX_SEED = 1_000_000;

const barOf = (share: number) => ({ percent: percentOf(share), width: Math.round(share * 1000) / 10 });

function resultsView(tally: Tally, seed: number) {
  const { fights, margin, winners, meanRounds, rounds, pcs } = summaryOfRehearsal(tally);
  const highest = Math.max(...rounds.map(({ share }) => share));
  const step = Math.ceil(rounds.length / 15);
  return {
    played: t("rehearsal.played", { fights, seed, margin: percentOf(margin) }),
    winners: winners.map(({ id, label, share }) => ({ id, label: localizeForUser(label), ...barOf(share) })),
    roundsTitle: t("rehearsal.rounds", {
      mean: meanRounds.toLocaleString(game.i18n.lang, { maximumFractionDigits: 1 }),
    }),
    rounds: rounds.map(({ round, share }) => ({
      round,
      label: (round - 1) % step === 0 && round,
      title: `${t("turn.round", { round })}: ${percentOf(share)}`,
      percent: step === 1 && share >= 0.005 && percentOf(share),
      height: Math.round((100 * share) / highest),
    })),
    pcs: pcs.map(({ who, falls, dies }) => ({
      who,
      name: localizeForUser({ who }),
      falls: barOf(falls),
      dies: barOf(dies),
    })),
  };
}

/** Plays the present encounter many times in memory, and plots how it goes. It writes nothing. */
export class RehearsalWindow extends AsaltoWindow {
  static override DEFAULT_OPTIONS = {
    id: "asalto-rehearsal",
    classes: ["asalto-rehearsal"],
    window: { title: "ASALTO.rehearsal.title", icon: "fa-solid fa-chart-column" },
    position: { width: 520 },
    actions: clickActions<RehearsalWindow>({
      cancel() {
        this.running = false;
      },
      again() {
        return this.run();
      },
    }),
  };

  static PARTS = { rehearsal: patchedPart("apps/rehearsal") };

  private running = false;
  private seed = 0;
  private tally?: Tally;
  private problem?: DisplayText;
  private assumptions: DisplayText[] = [];

  private constructor(private readonly combat: string) {
    super();
  }

  static async open(combat = game.combat?.id ?? ""): Promise<void> {
    await foundry.applications.instances.get("asalto-rehearsal")?.close({ animate: false });
    const window = new RehearsalWindow(combat);
    await window.render({ force: true });
    showErrors(window.run());
  }

  private async run(): Promise<void> {
    if (this.running) return;
    const { ruleset, state } = battleIn(this.combat);
    const onMap = !!state.combat?.members.some((who) => positionOf(state, who));
    this.seed = Math.floor(Math.random() * MAX_SEED);
    this.assumptions = assumptionsOf(ruleset, onMap);
    this.tally = this.problem = undefined;
    const fights = rehearse(ruleset, state, { seed: this.seed, standingAnswer: orderedAnswer });
    this.running = true;
    try {
      for (let drawn = 0; this.running && this.rendered;) {
        this.playSome(fights);
        if (performance.now() - drawn > REDRAW_MS) [drawn] = [performance.now(), await this.render()];
        await new Promise((resolve) => setTimeout(resolve));
      }
    } finally {
      this.running = false;
      if (this.rendered) await this.render();
    }
  }

  private playSome(fights: Iterator<Tally, never>): void {
    for (const end = performance.now() + SLICE_MS; this.running && performance.now() < end;) {
      const result = catchRefusal(() => fights.next().value);
      if ("refusal" in result) this.problem = result.refusal.reason;
      else this.tally = result;
      this.running = !this.problem && this.tally?.fights !== DEFAULT_FIGHTS;
    }
  }

  protected override _prepareContext() {
    const { running, tally, problem } = this;
    return Promise.resolve({
      running,
      done: tally?.fights ?? 0,
      total: DEFAULT_FIGHTS,
      problem: problem && localizeForUser(problem),
      results: tally && resultsView(tally, this.seed),
      assumptions: this.assumptions.map(localizeForUser),
    } as object);
  }
}
