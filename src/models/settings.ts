import { allows, defaultsOf } from "../rules/core/figures";
import type { Ruleset } from "../rules/core/ruleset";
import type { Settings } from "../rules/core/state";
import { RULESET_IDS, RULESET_LOADERS, type RulesetId } from "../rules/loaders";

/** The version of what a world stores. */
export const FORMAT = 2;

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
    /** The compendia that an upgrade has unlocked. */
    "asalto.relock": string[];
  }
}

/** Document types start with their ruleset's id. `gear` belongs to both. */
export const rulesetOfType = (type: string) => RULESET_IDS.find((id) => type.startsWith(id));

/** The ruleset of a world's actors, which is the one that it is locked to. */
export function lockedRuleset(): RulesetId | undefined {
  for (const actor of game.actors ?? []) {
    const ruleset = rulesetOfType(actor.type);
    if (ruleset) return ruleset;
  }
  return undefined;
}

let loading: Promise<Ruleset> | undefined;
let loaded: Ruleset | undefined;

/** Starts at `setup`. Whatever may run before the referee has started waits for this. */
export function rulesetLoaded(): Promise<Ruleset> {
  const id = lockedRuleset() ?? rulesetOfType(game.settings.get("asalto", "ruleset")) ?? "d6";
  return (loading ??= RULESET_LOADERS[id]().then((ruleset) => (loaded = ruleset)));
}

export const hasRuleset = () => !!loaded;

export function activeRuleset(): Ruleset {
  if (!loaded) throw new Error("Asalto's rules are still loading");
  return loaded;
}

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
    choices: Object.fromEntries(RULESET_IDS.map((id) => [id, `ASALTO.rulesets.${id}`])),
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
  game.settings.register("asalto", "relock", { ...hidden, type: Array, default: [] });
}
