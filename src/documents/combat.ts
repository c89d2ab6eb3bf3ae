import { byInitiative, roundOfCombat } from "../models/combat";
import { mirrorOfCombat, mirrorOfCombatant } from "../models/combat/mirror";
import { characterIdOf } from "../models/world/roster";
import { readStateIn } from "../models/world";
import { t } from "../platform/language";
import { askToConfirm, inform, warn } from "../platform/notifications";
import { ignoreRepeats } from "../platform/dom";
import { confirmEnding, nextRound, nextTurn, sendInCombat } from "../referee/client/turns";
import { stepBack } from "../referee/client/undo";
import { newIntent } from "../rules/engine/intent";
import { entryOf } from "../rules/shared/turns/turn-order";

/** Every control of a combat is a request to the referee, so it works the same from any client. */
export class AsaltoCombat<SubType extends Combat.SubType = Combat.SubType> extends Combat<SubType> {
  private async after(work: (id: string) => Promise<void>): Promise<this> {
    await work(this.id ?? "");
    return this;
  }

  override startCombat() {
    return this.after(nextRound);
  }

  override nextRound() {
    return this.after(nextRound);
  }

  override nextTurn() {
    return this.after(nextTurn);
  }

  override previousTurn() {
    return this.after(stepBack);
  }

  override previousRound() {
    return this.after((id) => stepBack(id, true));
  }

  /** Deletes the encounter. If it was under way, undoing the card of its end brings it back. */
  override async endCombat() {
    if (!game.user.isGM) warn(t("combat.gmEnds"));
    else await ignoreRepeats([this.id, "delete"], async () => (await this.confirmDeletion()) && this.delete());
    return this;
  }

  private confirmDeletion(): Promise<boolean> {
    return this.started
      ? confirmEnding("combat", this.id ?? "")
      : askToConfirm(t("tracker.delete"), [t("tracker.deleteSure")]);
  }

  /** Everybody rolls when a round starts. In mid-round, this gives a place to those who have none yet. */
  override async rollInitiative(ids: string | string[]) {
    const state = readStateIn(this.id ?? "");
    const named = this.combatants
      .filter(({ id }) => [ids].flat().includes(id ?? ""))
      .flatMap((each) => characterIdOf(each) ?? []);
    const who = [...new Set(named)].filter((each) => !entryOf(state, each));
    if (!this.started) inform(t("combat.rolledAtStart"));
    else if (who.length) await sendInCombat(this.id ?? "", newIntent({ do: "join", who }));
    else warn(t("combat.initiativeRefused"));
    return this;
  }

  override resetAll() {
    warn(t("combat.initiativeRefused"));
    return Promise.resolve(this);
  }

  /** A round that the rules have not played can't be under way. */
  protected override async _preCreate(...args: Parameters<Combat["_preCreate"]>) {
    if ((await super._preCreate(...args)) === false) return false;
    if (this.round && !roundOfCombat(this)) {
      warn(t("combat.turnRefused"));
      this.updateSource({ round: 0, turn: null });
    }
    return undefined;
  }

  /** Refuses a write that would leave Foundry's fields out of step with the rules. One with `system` sets both. */
  protected override async _preUpdate(...args: Parameters<Combat["_preUpdate"]>) {
    if ((await super._preUpdate(...args)) === false) return false;
    const refusal = "system" in args[0] ? undefined : this.refusalOf(args[0]);
    if (refusal) warn(t(`combat.${refusal}`));
    return refusal ? false : undefined;
  }

  private refusalOf({ round, turn, combatants }: Combat.UpdateData) {
    const mirror = mirrorOfCombat(this);
    const written = (Array.isArray(combatants) ? combatants : []) as Combatant.UpdateData[];
    for (const { _id, initiative, defeated } of written) {
      const combatant = this.combatants.find(({ id }) => id === _id);
      const own = combatant && mirrorOfCombatant(combatant);
      if (own && initiative !== undefined && initiative !== own.initiative) return "initiativeRefused";
      if (own && defeated !== undefined && defeated !== own.defeated) return "defeatedRefused";
    }
    const moves = (round !== undefined && round !== mirror.round) || (turn !== undefined && turn !== mirror.turn);
    return moves ? "turnRefused" : undefined;
  }

  /** Deleting a combat that is under way ends all that ending it would. */
  protected override async _preDelete(...args: Parameters<Combat["_preDelete"]>) {
    if ((await super._preDelete(...args)) === false) return false;
    if (roundOfCombat(this)) await sendInCombat(this.id ?? "", newIntent({ do: "endCombat" }));
    return undefined;
  }

  protected override _sortCombatants(a: Combatant.Implementation, b: Combatant.Implementation): number {
    return byInitiative(a, b);
  }
}
