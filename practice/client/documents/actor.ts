import type { Data } from "../../common/objects";
import type { Collection } from "../data/collection";
import { ArrayField, SchemaField, StringField, type Fields } from "../data/fields";
import { canvas, placeableOf, type Token } from "../game/canvas";
import { CONFIG } from "../game/config";
import { i18n } from "../game/i18n";
import { Document } from "./document";
import type { TokenDocument } from "./scene";
import { boolean, directoryFields, number, reference, text, subtypeFields } from "./schema";
import { DocumentWithSheet } from "./with-sheet";

export const DEFAULT_PORTRAIT = "icons/svg/mystery-man.svg";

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
    };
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
  declare prototypeToken: { actorLink: boolean; disposition: number };

  static override defineSchema(): Fields {
    const prototypeToken = new SchemaField({
      name: text(),
      actorLink: boolean(),
      disposition: number(-1),
      texture: new SchemaField({ src: text(DEFAULT_PORTRAIT) }),
    });
    return { ...super.defineSchema(), ...subtypeFields(), ...directoryFields(DEFAULT_PORTRAIT), prototypeToken };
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
    for (const effect of this.effects) if (!effect.disabled) effect.statuses.forEach((id) => this.statuses.add(id));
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

  async toggleStatusEffect(id: string, { active }: { active?: boolean } = {}): Promise<Document | boolean | undefined> {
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
    const effect = (await ActiveEffect.fromStatusEffect(id)).toObject();
    return (await this.createEmbeddedDocuments("ActiveEffect", [effect], { keepId: true }))[0];
  }
}
