import { asData, type Data } from "../../common/objects";
import type { Collection } from "../data/collection";
import { ArrayField, ObjectField, SchemaField, StringField, type Fields } from "../data/fields";
import { canvas, placeableOf, type Token } from "../game/canvas";
import { CONFIG } from "../game/config";
import { i18n } from "../game/i18n";
import { state } from "../game/state";
import { Document } from "./document";
import type { TokenDocument } from "./scene";
import { boolean, directoryFields, number, reference, text, subtypeFields } from "./schema";
import { DEFAULT_PORTRAIT, prototypeTokenFields } from "./token-fields";
import type { User } from "./user";
import { DocumentWithSheet } from "./with-sheet";

export { DEFAULT_PORTRAIT };

function statusOf(id: string) {
  const status = CONFIG.statusEffects.find((known) => known.id === id);
  if (!status) throw new Error(`There is no status "${id}"`);
  return status;
}

export class ActiveEffect extends Document {
  static override documentName = "ActiveEffect" as const;
  declare img: string | null;
  declare disabled: boolean;
  declare statuses: Set<string>;

  static override defineSchema(): Fields {
    return {
      ...super.defineSchema(),
      ...subtypeFields(),
      name: new StringField({ required: true, blank: false }),
      img: reference(),
      description: text(),
      disabled: boolean(),
      sort: number(0),
      statuses: new ArrayField(text()),
      ...(state.generation === 13 && { changes: new ArrayField(new ObjectField()) }),
    };
  }

  get active(): boolean {
    return !this.disabled;
  }

  static get implementation() {
    return this;
  }

  static fromStatusEffect(id: string): Promise<ActiveEffect> {
    const { _id, name, img } = statusOf(id);
    return Promise.resolve(new this({ _id, name: i18n.localize(name), img, statuses: [id] }));
  }

  override prepareBaseData(): void {
    this.statuses = new Set(this.statuses);
  }
}

/** Adding to a text joins the two, so a prepared dice code is no longer one. Any other kind of change replaces the value. */
function applyChanges(effect: ActiveEffect, system: object): void {
  const source = effect.toObject();
  const changes = state.generation === 13 ? source.changes : asData(source.system).changes;
  for (const { key, value, mode, type } of Array.isArray(changes) ? changes.map(asData) : []) {
    const field = String(key).replace(/^system\./, "");
    const now: unknown = Object.hasOwn(system, field) ? Reflect.get(system, field) : undefined;
    const adds = mode === 2 || type === "add";
    if (typeof now === "number") Reflect.set(system, field, (adds ? now : 0) + Number(value));
    else if (typeof now === "string") Reflect.set(system, field, (adds ? now : "") + String(value));
  }
}

export class Item extends DocumentWithSheet {
  static override documentName = "Item" as const;

  static override defineSchema(): Fields {
    return { ...super.defineSchema(), ...subtypeFields(), ...directoryFields("icons/svg/item-bag.svg") };
  }

  get actor(): Document | null {
    return this.parent;
  }
}

export class Actor extends DocumentWithSheet {
  static override documentName = "Actor" as const;
  declare items: Collection<Item>;
  declare effects: Collection<ActiveEffect>;
  declare statuses: Set<string>;
  declare prototypeToken: { name: string; actorLink: boolean; texture: { src: string } };

  static override defineSchema(): Fields {
    const prototypeToken = new SchemaField(prototypeTokenFields());
    return { ...super.defineSchema(), ...subtypeFields(), ...directoryFields(DEFAULT_PORTRAIT), prototypeToken };
  }

  static getDefaultArtwork(_data: Data): { img: string; texture: { src: string } } {
    return { img: DEFAULT_PORTRAIT, texture: { src: DEFAULT_PORTRAIT } };
  }

  get isToken(): boolean {
    return this.parent !== null;
  }

  get token(): TokenDocument | null {
    return this.parent as TokenDocument | null;
  }

  /** Set here so that an override which forgets `super` crashes, as it does in v14. */
  override prepareBaseData(): void {
    this.statuses = new Set();
  }

  override prepareEmbeddedDocuments(): void {
    super.prepareEmbeddedDocuments();
    this.statuses.clear();
    for (const effect of this.effects.filter(({ active }) => active)) {
      effect.statuses.forEach((id) => this.statuses.add(id));
      applyChanges(effect, this.system ?? {});
    }
  }

  *allApplicableEffects(): Generator<ActiveEffect> {
    yield* this.effects;
  }

  /** The token gets the actor's name and the default artwork. It follows neither a portrait nor a later name. */
  override async _preCreate(data: Data, options: Data, user: User): Promise<boolean | void> {
    const { img, texture } = (this.constructor as typeof Actor).getDefaultArtwork(this.toObject());
    const token = this.prototypeToken;
    this.updateSource({
      ...(!data.img && { img }),
      prototypeToken: { name: token.name || this.name, ...(token.texture.src === DEFAULT_PORTRAIT && { texture }) },
    });
    return super._preCreate(data, options, user);
  }

  override _onUpdate(changed: Data, options: Data, userId: string): void {
    super._onUpdate(changed, options, userId);
    for (const token of this.getActiveTokens() as Token[]) {
      token.document._readBars();
      token.renderFlags.set({ refreshBars: true });
    }
  }

  override _onDelete(options: Data, userId: string): void {
    super._onDelete(options, userId);
    for (const item of this.items) for (const app of Object.values(item.apps)) void app.close();
  }

  /** A base actor also gives the unlinked tokens that were made from it, unless `linked` is true. */
  getActiveTokens(linked = false, asDocuments = false): (Token | TokenDocument)[] {
    const mine = (token: TokenDocument) =>
      this.token ? token === this.token : token.actorId === this.id && (token.actorLink || !linked);
    const tokens = canvas.scene?.tokens.filter(mine) ?? [];
    return asDocuments ? tokens : tokens.flatMap((token) => placeableOf(token) ?? []);
  }

  /** What lies at a path below `system`, stored or derived. */
  _attributeAt(path: string): unknown {
    return path.split(".").reduce<unknown>((inner, key) => Reflect.get(Object(inner) as object, key), this.system);
  }

  async modifyTokenAttribute(attribute: string, value: number, isDelta = false, isBar = true): Promise<unknown> {
    const path = isBar ? `${attribute}.value` : attribute;
    const wanted = isDelta ? Number(this._attributeAt(path)) + value : value;
    const { max } = asData(this._attributeAt(attribute));
    return this.update({ [`system.${path}`]: isBar ? Math.max(0, Math.min(wanted, Number(max))) : wanted });
  }

  async toggleStatusEffect(
    id: string,
    { active, overlay }: { active?: boolean; overlay?: boolean } = {},
  ): Promise<Document | boolean | undefined> {
    const status = statusOf(id);
    const shown = this.effects.filter((effect) => (status._id ? effect.id === status._id : effect.statuses.has(id)));
    if (shown.length) {
      if (active) return true;
      await this.deleteEmbeddedDocuments(
        "ActiveEffect",
        shown.map((effect) => effect.id),
      );
      return false;
    }
    if (active === false) return undefined;
    const effect = {
      ...(await ActiveEffect.fromStatusEffect(id)).toObject(),
      ...(overlay && { flags: { core: { overlay } } }),
    };
    return (await this.createEmbeddedDocuments("ActiveEffect", [effect], { keepId: true }))[0];
  }
}
