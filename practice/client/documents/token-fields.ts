import { SchemaField, type Fields } from "../data/fields";
import { boolean, number, reference, text } from "./schema";

export const DEFAULT_PORTRAIT = "icons/svg/mystery-man.svg";

/** What a token takes from its actor's prototype. A new one is hostile, has no sight and shows no bars. */
export const prototypeTokenFields = (): Fields => ({
  name: text(),
  actorLink: boolean(),
  disposition: number(-1),
  texture: new SchemaField({ src: text(DEFAULT_PORTRAIT) }),
  sight: new SchemaField({ enabled: boolean() }),
  displayBars: number(0),
  bar1: new SchemaField({ attribute: reference() }),
  bar2: new SchemaField({ attribute: reference() }),
});
