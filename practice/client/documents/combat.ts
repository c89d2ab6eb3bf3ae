import type { Data } from "../../common/objects";
import type { Collection } from "../data/collection";
import { NumberField, type Fields } from "../data/fields";
import { collections } from "../game/state";
import { missing } from "../game/strict";
import { askToConfirm } from "../page/confirm";
import type { Combatant } from "./combatant";
import { Document } from "./document";
import type { Scene } from "./scene";
import { boolean, number, reference, subtypeFields } from "./schema";

export class Combat extends Document {
  static override documentName = "Combat" as const;
  static override references = ["scene"];
  declare active: boolean;
  declare round: number;
  declare turn: number | null;
  declare turns: Combatant[];
  declare combatants: Collection<Combatant>;

  static override defineSchema(): Fields {
    return {
      ...super.defineSchema(),
      ...subtypeFields(),
      scene: reference(),
      active: boolean(),
      sort: number(0),
      round: new NumberField({ required: true, nullable: false, integer: true, min: 0, initial: 0 }),
      turn: new NumberField({ required: true, integer: true, min: 0 }),
    };
  }

  get scene(): Scene | null {
    return collections.scenes.get(this._source.scene as string | null) ?? null;
  }

  get started(): boolean {
    return this.round > 0;
  }

  get combatant(): Combatant | undefined {
    return this.turn === null ? undefined : this.turns[this.turn];
  }

  override prepareDerivedData(): void {
    this.turns = this.combatants.contents.sort(this._sortCombatants);
  }

  _sortCombatants(this: void, a: Combatant, b: Combatant): number {
    return (b.initiative ?? -Infinity) - (a.initiative ?? -Infinity) || (a.id > b.id ? 1 : -1);
  }

  /** Changing the combatants moves `turn`, to stay on the same one. */
  override async _aroundEmbeddedWrite(write: () => Promise<void>, { combatTurn }: Data): Promise<void> {
    const current = this.combatant;
    await write();
    const turn = combatTurn ?? (current ? this.turns.indexOf(current) : -1);
    if (turn !== -1 && turn !== this.turn) await this.update({ turn });
  }

  startCombat(): Promise<unknown> {
    return this.update({ round: 1, turn: 0 });
  }

  nextRound(): Promise<unknown> {
    return this.update({ round: this.round + 1, turn: 0 });
  }

  previousRound(): Promise<unknown> {
    const round = Math.max(this.round - 1, 0);
    return this.update({ round, turn: round && this.turns.length ? this.turns.length - 1 : null });
  }

  nextTurn(): Promise<unknown> {
    const turn = (this.turn ?? -1) + 1;
    return this.started && turn < this.turns.length ? this.update({ turn }) : this.nextRound();
  }

  previousTurn(): Promise<unknown> {
    return this.turn ? this.update({ turn: this.turn - 1 }) : this.previousRound();
  }

  rollInitiative(_ids: string[], _options?: Data): Promise<unknown> {
    return missing("an initiative formula: override rollInitiative");
  }

  async setInitiative(id: string, initiative: number): Promise<void> {
    await this.combatants.get(id)?.update({ initiative });
  }

  resetAll(): Promise<unknown> {
    return this.update({ turn: 0, combatants: this.combatants.map(({ id }) => ({ _id: id, initiative: null })) });
  }

  rollAll(options?: Data): Promise<unknown> {
    return this.rollInitiative(
      unrolled(this).map(({ id }) => id),
      options,
    );
  }

  rollNPC(options?: Data): Promise<unknown> {
    const npcs = unrolled(this).filter((combatant) => !combatant.hasPlayerOwner);
    return this.rollInitiative(
      npcs.map(({ id }) => id),
      options,
    );
  }

  async endCombat(): Promise<this> {
    if (await askToConfirm("endCombat")) await this.delete();
    return this;
  }
}

const unrolled = (combat: Combat) => combat.combatants.filter((one) => one.isOwner && one.initiative === null);
