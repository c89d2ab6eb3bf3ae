import { RULESETS, type RulesetId } from "../../rules";
import type { Ruleset } from "../../rules/engine/ruleset";
import { defaultsOf, isValidValue } from "../../rules/state/settings";
import type { Settings } from "../../rules/state/state";
import { rulesetOfType } from "../document-types";

/** The version of what a world stores. */
export const WORLD_FORMAT = 3;

/** A setting that the GM has changed. The rest keep their defaults. */
export interface SettingEdit {
  name: string;
  value: number | string;
}

declare module "fvtt-types/configuration" {
  interface SettingConfig {
    "asalto.ruleset": string;
    "asalto.edits": SettingEdit[];
    "asalto.referee": string;
    "asalto.format": number;
    /** For a character or a combat, the order of the latest card that changed it and is gone. */
    "asalto.gaps": { id: string; stamp: number }[];
    /** The compendia that an upgrade has unlocked. */
    "asalto.relock": string[];
    /** The words that the GM has refiled in pasted characters. */
    "asalto.words": object[];
  }
}

/** The ruleset of a world's actors, which is the one that it is locked to. */
export function lockedRuleset(): RulesetId | undefined {
  for (const actor of game.actors ?? []) {
    const ruleset = rulesetOfType(actor.type);
    if (ruleset) return ruleset;
  }
  return undefined;
}

let active: Ruleset | undefined;

/** The world's ruleset. It is that of its actors if it has any, and otherwise the setting's. */
export function activeRuleset(): Ruleset {
  if (active) return active;
  const chosen = RULESETS.find(({ id }) => id === (lockedRuleset() ?? game.settings.get("asalto", "ruleset")));
  const ruleset = chosen ?? RULESETS[0];
  // Foundry prepares documents while it is still loading the actors.
  if (game.ready) active = ruleset;
  return ruleset;
}

let cached: { ruleset: Ruleset; settings: Settings } | undefined;

/** The ruleset's defaults, with the GM's edits. */
export function activeSettings(): Settings {
  const ruleset = activeRuleset();
  if (cached?.ruleset !== ruleset) {
    const edits = game.settings
      .get("asalto", "edits")
      .filter(({ name, value }) => isValidValue(ruleset.settingDefinitions[name], value));
    const edited = Object.fromEntries(edits.map(({ name, value }) => [name, value]));
    cached = { ruleset, settings: { ...defaultsOf(ruleset.settingDefinitions), ...edited } };
  }
  return cached.settings;
}

interface Listeners {
  onRuleset: () => void;
  onEdits: () => void;
  onReferee: () => void;
}

export function registerSettings({ onRuleset, onEdits, onReferee }: Listeners): void {
  game.settings.register("asalto", "ruleset", {
    name: "ASALTO.settings.ruleset.name",
    hint: "ASALTO.settings.ruleset.hint",
    scope: "world",
    config: true,
    type: String,
    choices: Object.fromEntries(RULESETS.map(({ id }) => [id, `ASALTO.rulesets.${id}`])),
    default: "d6",
    requiresReload: true,
    onChange: onRuleset,
  });
  const hidden = { scope: "world", config: false } as const;
  game.settings.register("asalto", "edits", {
    ...hidden,
    type: Array,
    default: [],
    onChange: () => {
      cached = undefined;
      onEdits();
    },
  });
  game.settings.register("asalto", "referee", { ...hidden, type: String, default: "", onChange: onReferee });
  game.settings.register("asalto", "format", { ...hidden, type: Number, default: 0 });
  game.settings.register("asalto", "gaps", { ...hidden, type: Array, default: [] });
  game.settings.register("asalto", "relock", { ...hidden, type: Array, default: [] });
  game.settings.register("asalto", "words", { ...hidden, type: Array, default: [] });
}
