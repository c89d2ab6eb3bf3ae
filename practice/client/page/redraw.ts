import { track } from "../game/activity";
import { Hooks } from "../game/hooks";

/** The hooks for creating, updating and deleting these kinds of document. */
export const documentHooks = (...types: string[]): string[] =>
  types.flatMap((type) => ["create", "update", "delete"].map((action) => action + type));

/** Draws now, and once more after each burst of these hooks. */
export function drawOnHooks(hooks: string[], draw: () => void): void {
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
