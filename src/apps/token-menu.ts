import { activeRuleset, readState } from "../models/world";
import { asClicked } from "../referee/client/send";
import { newIntent } from "../rules/engine/intent";
import { resolve } from "../rules/engine/resolve";

/**
 * Takes out of a token's menu the statuses that the rules would not let this user toggle now. Foundry's `hud: false`
 * would also hide a hold while it is on, and its icon is how the GM ends it.
 */
function trimStatusMenu(actor: Actor.Implementation, menu: HTMLElement): void {
  const [ruleset, state] = [activeRuleset(), readState(actor.uuid)];
  for (const { id: status } of ruleset.conditions.statuses) {
    const active = !actor.statuses.has(status);
    const intent = asClicked(newIntent({ do: "status", by: actor.uuid, status, active }));
    if ("refusal" in resolve(ruleset, state, { id: "menu", intent, answers: [] }))
      menu.querySelector(`[data-status-id="${status}"]`)?.remove();
  }
}

export function registerTokenMenu(): void {
  Hooks.on("renderTokenHUD", ({ object }, menu) => {
    if (object?.actor) trimStatusMenu(object.actor, menu);
  });
}
