import { activeRuleset } from "../models/world/settings";
import { RULESETS } from "../rules";

/**
 * Takes the other ruleset's compendia out of the sidebar, with any folder that held nothing else. They stay in
 * `game.packs`, so links to them work. They are removed and not hidden, since a search would show them again.
 */
function removeOtherRulesets(directory: HTMLElement): void {
  for (const { id } of RULESETS.filter((ruleset) => ruleset.id !== activeRuleset().id)) {
    for (const pack of directory.querySelectorAll(`li[data-pack^="asalto.${id}-"]`)) {
      const folder = pack.closest("li.folder");
      pack.remove();
      if (!folder?.querySelector("li")) folder?.remove();
    }
  }
}

export function registerCompendia(): void {
  Hooks.on("renderCompendiumDirectory", (_directory, element) => removeOtherRulesets(element));
}
