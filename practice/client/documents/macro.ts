import { StringField, type Fields } from "../data/fields";
import { state } from "../game/state";
import { missing } from "../game/strict";
import { Document } from "./document";
import { directoryFields, text } from "./schema";

const AsyncFunction = async function () {}.constructor as new (body: string) => () => Promise<unknown>;

export class Macro extends Document {
  static override documentName = "Macro" as const;
  static override references = ["author"];
  declare img: string;
  declare command: string;

  static override defineSchema(): Fields {
    return {
      ...super.defineSchema(),
      ...directoryFields("icons/svg/item-bag.svg"),
      type: text("chat"),
      author: new StringField({ required: true, blank: false, initial: () => state.userId }),
      command: text(),
    };
  }

  get isAuthor(): boolean {
    return this._source.author === state.userId;
  }

  execute(): Promise<unknown> {
    if (!this.isOwner) missing("running another user's macro");
    return new AsyncFunction(this.command)();
  }
}
