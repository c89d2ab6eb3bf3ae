import { RULESETS } from "../rules";
import { allows, defaultsOf } from "../rules/core/figures";
import type { Ruleset } from "../rules/core/ruleset";
import type { Settings } from "../rules/core/state";

/** The version of what a world stores. */
export const FORMAT = 1;

/** A figure that the GM has changed. The rest keep their defaults. */
export interface Edit {
  name: string;
  value: number | string;
}

declare module "fvtt-types/configuration" {
  interface SettingConfig {
    "asalto.ruleset": string;
    "asalto.edits": Edit[];
    "asalto.referee": string;
    "asalto.format": number;
  }
}

/** Document types start with their ruleset's id. `gear` belongs to both. */
export const rulesetOfType = (type: string) => RULESETS.find(({ id }) => type.startsWith(id));

/** The ruleset of a world's actors, which is the one that it is locked to. */
export function lockedRuleset(): Ruleset | undefined {
  for (const actor of game.actors ?? []) {
    const ruleset = rulesetOfType(actor.type);
    if (ruleset) return ruleset;
  }
  return undefined;
}

export const activeRuleset = (): Ruleset =>
  lockedRuleset() ?? RULESETS.find(({ id }) => id === game.settings.get("asalto", "ruleset")) ?? RULESETS[0];

let cached: { ruleset: Ruleset; settings: Settings } | undefined;

export function activeSettings(): Settings {
  const ruleset = activeRuleset();
  if (cached?.ruleset !== ruleset) {
    const edits = game.settings
      .get("asalto", "edits")
      .filter(({ name, value }) => allows(ruleset.figures[name], value));
    const edited = Object.fromEntries(edits.map(({ name, value }) => [name, value]));
    cached = { ruleset, settings: { ...defaultsOf(ruleset.figures), ...edited } };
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
    default: RULESETS[0].id,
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
}
