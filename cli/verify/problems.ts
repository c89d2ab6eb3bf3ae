import type { ConsoleMessage, Page } from "playwright-core";

export interface Problem {
  /** A warning does not fail the run. */
  kind: "error" | "deprecation" | "warning";
  text: string;
}

/** What Foundry and the browser say of a computer with no graphics card. */
export const ABOUT_GRAPHICS = /hardware acceleration|aceleración (de|por) hardware|software WebGL/i;

function kindOf(message: ConsoleMessage): Problem["kind"] | undefined {
  const [type, text] = [message.type(), message.text()];
  if (type !== "error" && type !== "warning") return undefined;
  if (ABOUT_GRAPHICS.test(text)) return "warning";
  return /deprecat/i.test(text) ? "deprecation" : type;
}

export function watchProblems(page: Page, report: (problem: Problem) => void): void {
  page.on("pageerror", (error) => report({ kind: "error", text: error.stack || error.message }));
  page.on("console", (message) => {
    const kind = kindOf(message);
    if (kind) report({ kind, text: `${message.text()}\n${message.location().url}`.trim() });
  });
}
