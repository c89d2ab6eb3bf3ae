import { NumberField, type Fields } from "../data/fields";
import { CONFIG } from "../game/config";
import { collections } from "../game/state";
import { DEFAULT_PORTRAIT, type Actor } from "./actor";
import { Document } from "./document";
import type { TokenDocument } from "./scene";
import { boolean, reference, text, subtypeFields } from "./schema";

export class Combatant extends Document {
  static override documentName = "Combatant" as const;
  declare img: string | null;
  declare actorId: string | null;
  declare tokenId: string | null;
  declare sceneId: string | null;
  declare initiative: number | null;
  declare hidden: boolean;
  declare defeated: boolean;

  static override defineSchema(): Fields {
    return {
      ...super.defineSchema(),
      ...subtypeFields(),
      name: text(),
      img: reference(),
      actorId: reference(),
      tokenId: reference(),
      sceneId: reference(),
      initiative: new NumberField({ required: true }),
      hidden: boolean(),
      defeated: boolean(),
    };
  }

  get combat(): Document | null {
    return this.parent;
  }

  get token(): TokenDocument | null {
    return collections.scenes.get(this.sceneId)?.tokens.get(this.tokenId) ?? null;
  }

  get actor(): Actor | null {
    return this.token ? this.token.actor : (collections.actors.get(this.actorId) ?? null);
  }

  get isDefeated(): boolean {
    return this.defeated || Boolean(this.actor?.statuses.has(CONFIG.specialStatusEffects.DEFEATED ?? ""));
  }

  override prepareDerivedData(): void {
    this.name ||= this.token?.name ?? this.actor?.name ?? "?";
    this.img ||= this.token?.texture.src ?? this.actor?.img ?? DEFAULT_PORTRAIT;
  }
}
