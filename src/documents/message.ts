import { drawMessage } from "../apps/card/draw";

export class AsaltoMessage<SubType extends ChatMessage.SubType = ChatMessage.SubType> extends ChatMessage<SubType> {
  override async renderHTML(...args: Parameters<ChatMessage["renderHTML"]>): Promise<HTMLElement> {
    const element = await super.renderHTML(...args);
    if (this.isContentVisible) await drawMessage(this, element);
    return element;
  }
}
