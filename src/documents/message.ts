import { postponePopUp } from "../apps/card/pop-ups";
import { renderMessage } from "../apps/card/render";
import { messageThatDraws, squadOf } from "../apps/card/squad";
import { postRevealedMessage } from "../platform/chat";
import { postRequest } from "../referee/client/send";
import { chatIndex } from "../referee/shared/chat-index";
import { linesOfSquad } from "../referee/shared/squad";

export class AsaltoMessage<SubType extends ChatMessage.SubType = ChatMessage.SubType> extends ChatMessage<SubType> {
  override async renderHTML(...args: Parameters<ChatMessage["renderHTML"]>): Promise<HTMLElement> {
    const element = await super.renderHTML(...args);
    if (this.isContentVisible) await renderMessage(this, element);
    return element;
  }

  /** A squad's order shows as one card, so deleting the message that draws it deletes them all. */
  override async delete(...args: Parameters<ChatMessage["delete"]>) {
    const squad = squadOf(this);
    const all = squad && messageThatDraws(squad) === this.id ? [squad, ...linesOfSquad(squad).map(({ id }) => id)] : [];
    const others = all.filter((id) => id !== this.id && game.messages.has(id));
    if (all.length && chatIndex.runningOrders.has(squad)) await postRequest({ kind: "haltOrder", card: squad });
    if (others.length) await ChatMessage.deleteDocuments(others);
    return super.delete(...args);
  }

  protected override _onUpdate(...args: Parameters<ChatMessage["_onUpdate"]>): void {
    if (this.type === "card") postponePopUp(this.id ?? "");
    super._onUpdate(...args);
    if ("whisper" in args[0]) postRevealedMessage(this.id ?? "");
  }
}
