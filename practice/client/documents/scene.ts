import type { Data } from "../../common/objects";
import { tokenActor } from "../../common/world";
import type { Collection } from "../data/collection";
import { ObjectField, SchemaField, type Fields } from "../data/fields";
import { placeableOf, type Token } from "../game/canvas";
import { configOf } from "../game/config";
import { collections, state, viewedCombat } from "../game/state";
import { DEFAULT_PORTRAIT, type Actor } from "./actor";
import type { Combatant } from "./combatant";
import { Document } from "./document";
import { boolean, directoryFields, number, reference, text } from "./schema";

const ownActors = new WeakMap<TokenDocument, Actor>();

function dropActor(token: TokenDocument): void {
  for (const app of Object.values(ownActors.get(token)?.apps ?? {})) void app.close();
  ownActors.delete(token);
}

export class TokenDocument extends Document {
  static override documentName = "Token" as const;
  declare readonly parent: Scene;
  declare actorId: string | null;
  declare actorLink: boolean;
  declare hidden: boolean;
  declare disposition: number;
  declare texture: { src: string };
  declare x: number;
  declare y: number;
  declare width: number;
  declare height: number;

  static override defineSchema(): Fields {
    return {
      ...super.defineSchema(),
      name: text(),
      actorId: reference(),
      actorLink: boolean(),
      delta: new ObjectField(),
      hidden: boolean(),
      disposition: number(-1),
      texture: new SchemaField({ src: text(DEFAULT_PORTRAIT) }),
      x: number(0),
      y: number(0),
      width: number(1),
      height: number(1),
    };
  }

  get baseActor(): Actor | null {
    return collections.actors.get(this.actorId) ?? null;
  }

  get actor(): Actor | null {
    if (this.actorLink || !this.baseActor) return this.baseActor;
    if (!ownActors.has(this)) {
      const source = tokenActor(state.world, this._source);
      ownActors.set(this, new (configOf("Actor").documentClass)(source, { parent: this, stored: true }) as Actor);
    }
    return ownActors.get(this) ?? null;
  }

  get object(): Token | null {
    return placeableOf(this);
  }

  get combatant(): Combatant | null {
    return viewedCombat()?.combatants.find(({ tokenId }) => tokenId === this.id) ?? null;
  }

  override prepareDerivedData(): void {
    this.name ||= this.baseActor?.name ?? "";
    this._reloadActor();
  }

  /** Brings an unlinked token's actor in step with the delta and the base actor. */
  _reloadActor(): Actor | undefined {
    const actor = ownActors.get(this);
    const source = actor && tokenActor(state.world, this._source);
    if (source) actor._load(source);
    else dropActor(this);
    return source && actor;
  }

  override _onDelete(options: Data, userId: string): void {
    super._onDelete(options, userId);
    dropActor(this);
    this.object?.setTarget(false, { releaseOthers: false });
    if (userId !== state.userId || !state.guesses.deletedTokenLeavesCombat) return;
    for (const combat of collections.combats) {
      const ids = combat.combatants.filter(({ tokenId }) => tokenId === this.id).map(({ id }) => id);
      void combat.deleteEmbeddedDocuments("Combatant", ids);
    }
  }
}

export class Scene extends Document {
  static override documentName = "Scene" as const;
  declare active: boolean;
  declare width: number;
  declare height: number;
  declare grid: { size: number; distance: number; units: string };
  declare tokens: Collection<TokenDocument>;

  static override defineSchema(): Fields {
    return {
      ...super.defineSchema(),
      ...directoryFields(""),
      active: boolean(),
      width: number(1400),
      height: number(1400),
      grid: new SchemaField({ size: number(100), distance: number(1), units: text("m") }),
    };
  }
}
