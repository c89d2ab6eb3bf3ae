import { escaped, t } from "./language";

/** Notifications take HTML, and ours may hold a user's text. */
export const warn = (text: string) => void ui.notifications?.warn(escaped(text));

export const inform = (text: string) => void ui.notifications?.info(escaped(text));

/** For work that nobody awaits: a failure is shown with its cause. */
export function reporting(work: Promise<unknown>): void {
  work.catch((error: unknown) => {
    console.error(error);
    ui.notifications?.error(escaped(t("notice.failed", { cause: causeOf(error) })));
  });
}

export const causeOf = (error: unknown) => (error instanceof Error ? error.message : String(error));

export async function confirmed(title: string, paragraphs: readonly string[]): Promise<boolean> {
  const content = paragraphs.map((text) => `<p>${escaped(text)}</p>`).join("");
  return !!(await foundry.applications.api.DialogV2.confirm({ window: { title }, content }));
}
