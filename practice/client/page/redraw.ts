import { track } from "../game/activity";
import { Hooks } from "../game/hooks";

export const changesOf = (...types: string[]): string[] =>
  types.flatMap((type) => ["create", "update", "delete"].map((action) => action + type));

/** Draws now, and once more after each burst of these hooks. */
export function drawOn(hooks: string[], draw: () => void): void {
  let due = false;
  const schedule = () => {
    if (due) return;
    due = true;
    void track(
      Promise.resolve().then(() => {
        due = false;
        draw();
      }),
    );
  };
  for (const hook of hooks) Hooks.on(hook, schedule);
  draw();
}
