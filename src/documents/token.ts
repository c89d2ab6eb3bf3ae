import { barAt } from "./bar-edits";

export class AsaltoToken extends TokenDocument {
  /** Foundry lets a token's menu edit only what is stored, and our bars are derived. */
  override getBarAttribute(...args: Parameters<TokenDocument["getBarAttribute"]>) {
    const bar = super.getBarAttribute(...args);
    if (bar && barAt(bar.attribute)) bar.editable = true;
    return bar;
  }
}
