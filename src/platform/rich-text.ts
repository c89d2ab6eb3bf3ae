/** Foundry's editor and secret block, as far as the sheets use them, and enriching. */

/** `<prose-mirror>`. Its value includes what has been typed and not yet saved. */
export interface EditorElement extends HTMLElement {
  readonly value: string;
}

/** `<secret-block>`. It fires `change` when its button is pressed. */
export interface SecretElement extends HTMLElement {
  toggleRevealed(html: string): string;
}

/** Stored HTML with its links and rolls made live. Only an owner gets its secrets. */
export const enrich = (html: string, document: Actor.Implementation | Item.Implementation) =>
  foundry.applications.ux.TextEditor.implementation.enrichHTML(html, {
    secrets: document.isOwner,
    rollData: document.getRollData(),
    relativeTo: document,
  });
