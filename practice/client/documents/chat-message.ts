import type { Data } from "../../common/objects";
import { ArrayField, NumberField, SchemaField, StringField, type Fields } from "../data/fields";
import { enrichHTML } from "../game/enrich";
import { Hooks } from "../game/hooks";
import { i18n, t } from "../game/i18n";
import { collections, currentUser, state } from "../game/state";
import { dismissPopUp, refuseUpdateDuringPopUp } from "../page/chat-pop-ups";
import { el, iconButton } from "../page/dom";
import { Document } from "./document";
import { boolean, reference, text, subtypeFields } from "./schema";
import type { User } from "./user";

export function isAddressedToMe({ whisper, author }: Data): boolean {
  return !Array.isArray(whisper) || !whisper.length || whisper.includes(state.userId) || author === state.userId;
}

export class ChatMessage extends Document {
  static override documentName = "ChatMessage" as const;
  static override references = ["author"];
  declare content: string;
  declare speaker: { alias?: string };
  declare whisper: string[];
  declare blind: boolean;
  declare timestamp: number;

  static override defineSchema(): Fields {
    return {
      ...super.defineSchema(),
      ...subtypeFields(),
      author: new StringField({ required: true, blank: false, initial: () => state.userId }),
      timestamp: new NumberField({ required: true, nullable: false, initial: () => Date.now() }),
      content: text(),
      speaker: new SchemaField({
        scene: reference(),
        actor: reference(),
        token: reference(),
        alias: new StringField(),
      }),
      whisper: new ArrayField(text()),
      blind: boolean(),
      sound: reference(),
    };
  }

  get author(): User | null {
    return collections.users.get(this._source.author as string) ?? null;
  }

  get isAuthor(): boolean {
    return this._source.author === state.userId;
  }

  get visible(): boolean {
    return isAddressedToMe(this._source);
  }

  get isContentVisible(): boolean {
    const blinded = this.blind && this.whisper.length > 0 && !this.whisper.includes(state.userId);
    return this.visible && (state.guesses.blindNeedsRolls || !blinded);
  }

  async renderHTML(): Promise<HTMLElement> {
    const time = new Date(this.timestamp).toLocaleTimeString(i18n.lang, { timeStyle: "short" });
    const names = this.whisper.map((id) => collections.users.get(id)?.name).join(", ");
    const header = el(
      "header",
      { class: "message-header" },
      el("span", { class: "message-sender" }, this.speaker.alias || this.author?.name),
      el("time", { class: "message-timestamp" }, time),
      currentUser().isGM && iconButton("trash", t("chat.delete"), () => this.delete(), { class: "message-delete" }),
      names && el("span", { class: "whisper-to" }, t("chat.to", { names })),
    );
    const content = el("div", { class: "message-content" });
    content.innerHTML = this.isContentVisible ? await enrichHTML(this.content) : "???";
    const element = el("li", { class: "chat-message message", "data-message-id": this.id }, header, content);
    element.classList.toggle("whisper", this.whisper.length > 0);
    element.classList.toggle("blind", this.blind);
    Hooks.callAll("renderChatMessageHTML", this, element, { message: this.toObject() });
    return element;
  }

  override _onCreate(data: Data, options: Data, userId: string): void {
    super._onCreate(data, options, userId);
    void state.chat?._follow(this);
    if (this.visible) state.chat?.notify(this, { newMessage: true });
  }

  override _onUpdate(changed: Data, options: Data, userId: string): void {
    super._onUpdate(changed, options, userId);
    refuseUpdateDuringPopUp(this);
    void state.chat?._follow(this, state.guesses.revealedMessageIsPosted);
  }

  override _onDelete(options: Data, userId: string): void {
    super._onDelete(options, userId);
    dismissPopUp(this);
    void state.chat?._follow(this);
  }
}
