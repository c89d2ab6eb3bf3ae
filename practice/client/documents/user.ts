import { isGM } from "../../common/ownership";
import { ObjectField, type Fields } from "../data/fields";
import type { Token } from "../game/canvas";
import { seatName } from "../game/i18n";
import { collections, state } from "../game/state";
import type { Actor } from "./actor";
import { Document } from "./document";
import { number, reference, text } from "./schema";

export class User extends Document {
  static override documentName = "User" as const;
  static override references = ["character"];
  declare role: number;
  /** The name of this user in the address, such as `gm` or `player2`. Saved worlds store it. */
  declare seat: string;
  declare hotbar: Record<number, string | null>;
  readonly targets = new Set<Token>();

  static override defineSchema(): Fields {
    return {
      ...super.defineSchema(),
      name: text(),
      seat: text(),
      password: text(),
      role: number(1),
      character: reference(),
      hotbar: new ObjectField(),
    };
  }

  get isGM(): boolean {
    return isGM(this._source);
  }

  get isSelf(): boolean {
    return this.id === state.userId;
  }

  get isActiveGM(): boolean {
    return collections.users.activeGM === this;
  }

  get active(): boolean {
    return state.online.has(this.id);
  }

  get character(): Actor | null {
    return collections.actors.get(this._source.character as string | null) ?? null;
  }

  assignHotbarMacro(macro: Document | null, slot: number): Promise<unknown> {
    return this.update({ hotbar: { [slot]: macro?.id ?? null } });
  }

  override prepareDerivedData(): void {
    this.seat ||= this.id;
    this.name ||= seatName(this.seat);
  }
}
