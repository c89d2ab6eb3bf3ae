import type { Data } from "../../common/objects";
import type { DocumentName } from "../../common/protocol";
import { DialogV2 } from "../applications/dialog";
import type { DocumentSheetV2 } from "../applications/sheets";
import { i18n, t } from "../game/i18n";
import { el, field, select } from "../page/dom";
import { Document } from "./document";
import { typesOf } from "./schema";
import type { Operation } from "./writes";

type SheetClass = new (options: Data) => DocumentSheetV2;
interface Registration {
  types?: string[];
  makeDefault?: boolean;
}

const registrations: (Registration & { name: DocumentName; Sheet: SheetClass })[] = [];
const sheets = new WeakMap<Document, DocumentSheetV2>();

export const sheetRegistry = (name: DocumentName) => ({
  registerSheet(_scope: string, Sheet: SheetClass, options: Registration = {}): void {
    registrations.push({ ...options, name, Sheet });
  },
});

/** A document that has a sheet: an actor or an item. */
export class DocumentWithSheet extends Document {
  declare img: string;

  static async createDialog(data: Data = {}, operation: Operation = {}, { types }: { types?: string[] } = {}) {
    const name = this.documentName;
    const label = (type: string) => i18n.localize(`TYPES.${name}.${type}`);
    const choices = Object.fromEntries((types ?? typesOf(name)).map((type) => [type, label(type)]));
    const content = el(
      "div",
      {},
      field(t("name"), el("input", { type: "text", name: "name", value: data.name as string, autofocus: true })),
      field(t("type"), select({ name: "type" }, choices, data.type)),
    );
    const title = t(`create.${name}`);
    const form = (await DialogV2.input({ window: { title }, content, ok: { label: title } })) as Data | null;
    if (!form) return null;
    const type = String(form.type);
    const created = await this.create({ ...data, type, name: String(form.name).trim() || label(type) }, operation);
    await (created as DocumentWithSheet | undefined)?.sheet?.render({ force: true });
    return created;
  }

  getRollData(): object {
    return this.system ?? {};
  }

  get sheet(): DocumentSheetV2 | null {
    const fitting = registrations.filter(
      ({ name, types }) => name === this.documentName && (!types?.length || types.includes(this.type)),
    );
    const Sheet = (fitting.findLast(({ makeDefault }) => makeDefault) ?? fitting.at(-1))?.Sheet;
    if (Sheet && !sheets.has(this)) sheets.set(this, new Sheet({ document: this }));
    return sheets.get(this) ?? null;
  }
}
