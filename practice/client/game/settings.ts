import { clone, type Data } from "../../common/objects";
import { TIME_SETTING } from "../../common/protocol";
import type { ApplicationV2 } from "../applications/application";
import { track } from "./activity";
import { sendRequest } from "./connection";
import { reportingErrors, Hooks } from "./hooks";
import { state } from "./state";
import { missing } from "./strict";

export interface Setting {
  name?: string;
  hint?: string;
  scope?: string;
  config?: boolean;
  type?: unknown;
  choices?: Record<string, string>;
  default?: unknown;
  requiresReload?: boolean;
  onChange?: (value: unknown) => unknown;
}

export interface Menu {
  name: string;
  label: string;
  hint?: string;
  icon?: string;
  type: typeof ApplicationV2;
  restricted?: boolean;
}

export const registeredSettings = new Map<string, Setting>();
export const menus = new Map<string, Menu>();
const TYPES: unknown[] = [String, Number, Boolean, Object, Array];

const settingAt = (key: string): Setting =>
  registeredSettings.get(key) ?? missing(`the setting ${key}: it is not registered`);

export function readSetting(key: string): unknown {
  const setting = settingAt(key);
  const stored: unknown =
    setting.scope === "world" ? state.world.settings[key] : JSON.parse(localStorage.getItem(key) ?? "null");
  return clone(stored ?? setting.default);
}

export async function writeSetting(key: string, value: unknown): Promise<unknown> {
  const { scope, type, choices, onChange } = settingAt(key);
  if (value === undefined || (type && value?.constructor !== type))
    throw new Error(`The setting ${key} got the wrong type`);
  if (choices && !Object.hasOwn(choices, value as string)) {
    throw new Error(`${JSON.stringify(value)} is not a choice of the setting ${key}`);
  }
  if (scope === "world") {
    if (state.phase !== "ready") throw new Error(`The world setting ${key} cannot be set before the ready hook`);
    await track(sendRequest({ kind: "setting", key, value }));
  } else {
    localStorage.setItem(key, JSON.stringify(value));
    onChange?.(value);
  }
  return value;
}

export function receiveSetting(key: string, value: unknown, userId: string): void {
  const stored: Data = state.world.settings;
  const old = stored[key];
  stored[key] = value;
  if (JSON.stringify(old) === JSON.stringify(value) && state.guesses.unchangedUpdateIsSilent) return;
  if (key === TIME_SETTING) Hooks.callAll("updateWorldTime", value, Number(value) - Number(old ?? 0), {}, userId);
  reportingErrors(() => registeredSettings.get(key)?.onChange?.(clone(value)));
}

export function registerCoreSettings(): void {
  registeredSettings.set(TIME_SETTING, { scope: "world", type: Number, default: 0 });
  const [key, modes] =
    state.generation === 13
      ? ["core.rollMode", ["publicroll", "gmroll", "blindroll", "selfroll"]]
      : ["core.messageMode", ["public", "gm", "blind", "self", "ic"]];
  const choices = Object.fromEntries(modes.map((mode) => [mode, `PRACTICE.modes.${mode.replace("roll", "")}`]));
  registeredSettings.set(key, { scope: "client", type: String, choices, default: modes[0] });
}

export const settings = {
  register(namespace: string, key: string, setting: Setting): void {
    if (setting.type && !TYPES.includes(setting.type)) missing(`the type of the setting ${key}`);
    if (!["world", "client"].includes(setting.scope ?? "client")) missing(`the scope of the setting ${key}`);
    registeredSettings.set(`${namespace}.${key}`, setting);
  },
  registerMenu: (namespace: string, key: string, menu: Menu): void => void menus.set(`${namespace}.${key}`, menu),
  get: (namespace: string, key: string): unknown => readSetting(`${namespace}.${key}`),
  set: (namespace: string, key: string, value: unknown) => writeSetting(`${namespace}.${key}`, value),
};

export const time = {
  get worldTime(): number {
    return Number(readSetting(TIME_SETTING));
  },
  advance: (seconds: number): Promise<unknown> => writeSetting(TIME_SETTING, time.worldTime + seconds),
};
