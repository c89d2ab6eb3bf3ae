import { escapeHtml } from "../rules/state/text";

/** A space that HTML and the editor would drop: at either end of a line, or after other white space. */
const COLLAPSIBLE_SPACE = /(?<=^|\s) | $/g;

const lineToHtml = (line: string) => escapeHtml(line).replace(COLLAPSIBLE_SPACE, "&nbsp;");

/** Plain text as HTML that reads the same. A blank line starts a paragraph. */
export function textToHtml(text: string): string {
  const paragraphs = text ? text.replace(/\r\n?/g, "\n").split("\n\n") : [];
  return paragraphs.map((paragraph) => `<p>${paragraph.split("\n").map(lineToHtml).join("<br>")}</p>`).join("");
}

/** The notes of an actor or item, as HTML. */
export const notesIn = (system: { description?: string }): string => system.description ?? "";
