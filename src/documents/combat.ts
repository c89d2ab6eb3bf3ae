import { byInitiative, roundOfCombat } from "../models/combat";
import { characterIdOf } from "../models/roster";
import { endCombat, nextRound, nextTurn, sendInCombat } from "../referee/client/turns";
import { stepBack } from "../referee/client/undo";
import { newIntent } from "../rules/core/intent";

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

  /** The encounter stays, unstarted, so that ending it can be undone. */
  override endCombat() {
    return this.after(endCombat);
  }

  /** Everybody rolls when a round starts. Asking for it in mid-round seats those who have no place yet. */
  override rollInitiative(ids: string | string[]) {
    const who = [
      ...new Set(
        this.combatants
          .filter(({ id }) => [ids].flat().includes(id ?? ""))
          .flatMap((each) => characterIdOf(each) ?? []),
      ),
    ];
    return this.after((id) => (this.started ? sendInCombat(id, newIntent({ do: "join", who })) : nextRound(id)));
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
