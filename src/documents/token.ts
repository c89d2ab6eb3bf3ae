import { mayMove } from "../referee/client/moves";
import { barAt } from "./bar-edits";

export class AsaltoToken extends TokenDocument {
  /** Foundry lets a token's menu edit only what is stored, and our bars are derived. */
  override getBarAttribute(...args: Parameters<TokenDocument["getBarAttribute"]>) {
    const bar = super.getBarAttribute(...args);
    if (bar && barAt(bar.attribute)) bar.editable = true;
    return bar;
  }

  protected override async _preUpdateMovement(...args: Parameters<TokenDocument["_preUpdateMovement"]>) {
    return (await super._preUpdateMovement(...args)) !== false && (await mayMove(this, args[0]));
  }
}
