import { postponePopUp } from "../apps/card/pop-ups";
import { renderMessage } from "../apps/card/render";
import { postRevealedMessage } from "../platform/chat";

export class AsaltoMessage<SubType extends ChatMessage.SubType = ChatMessage.SubType> extends ChatMessage<SubType> {
  override async renderHTML(...args: Parameters<ChatMessage["renderHTML"]>): Promise<HTMLElement> {
    const element = await super.renderHTML(...args);
    if (this.isContentVisible) await renderMessage(this, element);
    return element;
  }

  protected override _onUpdate(...args: Parameters<ChatMessage["_onUpdate"]>): void {
    if (this.type === "card") postponePopUp(this.id ?? "");
    super._onUpdate(...args);
    if ("whisper" in args[0]) postRevealedMessage(this.id ?? "");
  }
}
