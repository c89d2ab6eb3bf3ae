import { assumptionsOf, summaryOfRehearsal } from "../../formats/rehearsal";
import { t } from "../../platform/language";
import { showErrors } from "../../platform/notifications";
import { battleIn } from "../../referee/shared/squad";
import { positionOf } from "../../rules/map/places";
import { DEFAULT_FIGHTS, type Tally } from "../../rules/shared/squads/rehearsal";
import type { DisplayText } from "../../rules/state/text";
import { AsaltoWindow, clickActions, patchedPart } from "../application";
import { percentOf } from "../dialog/odds-view";
import { localizeForUser } from "../views";
import { rehearseInWorkers } from "./workers";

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
        this.stop();
        return this.render();
      },
      again() {
        return this.run();
      },
    }),
  };

  static PARTS = { rehearsal: patchedPart("apps/rehearsal") };

  /** Ends the workers, while they are running. */
  private stopWorkers?: () => void;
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

  private stop(): void {
    this.stopWorkers?.();
    this.stopWorkers = undefined;
  }

  private async run(): Promise<void> {
    if (this.stopWorkers) return;
    const { ruleset, state } = battleIn(this.combat);
    const onMap = !!state.combat?.members.some((who) => positionOf(state, who));
    this.seed = Math.floor(Math.random() * MAX_SEED);
    this.assumptions = assumptionsOf(ruleset, onMap);
    this.tally = this.problem = undefined;
    this.stopWorkers = rehearseInWorkers(ruleset, state, this.seed, (news) => {
      if ("refusal" in news) this.problem = news.refusal.reason;
      else this.tally = news;
      if (this.problem ?? this.tally?.fights === DEFAULT_FIGHTS) this.stop();
      if (this.rendered) showErrors(this.render());
    });
    await this.render();
  }

  protected override _onClose(...args: Parameters<AsaltoWindow["_onClose"]>) {
    super._onClose(...args);
    this.stop();
  }

  protected override _prepareContext() {
    const [running, { tally, problem }] = [!!this.stopWorkers, this];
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
