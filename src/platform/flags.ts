import { update } from "./documents";

/** What is remembered outside the game's own state. */

export const flagOf = (document: object, key: string): unknown =>
  (document as { flags: { asalto?: Record<string, unknown> } }).flags.asalto?.[key];

/** The part of an update that sets a flag. */
export const flagged = (key: string, value: unknown) => ({ flags: { asalto: { [key]: value } } });

export const setFlag = (document: object, key: string, value: unknown) => update(document, flagged(key, value));
