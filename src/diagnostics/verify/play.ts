import { api, fieldOf } from "./api";
import type { Props } from "./contract";

/** Closes whatever could cover a sheet or a card, such as the window in which a new player chooses a character. */
export async function closeWindows(): Promise<void> {
  for (const window of [...foundry.applications.instances.values()]) {
    if (!window.rendered || !window.options.window.frame || window === ui.combat?.popout) continue;
    await window.close({ animate: false });
  }
}

export function target(props: Props): boolean {
  const token = canvas?.ready ? canvas.tokens?.get(props.target) : undefined;
  token?.setTarget(true, { releaseOthers: true });
  return !!token;
}

export async function openSheet({ shooter }: Props): Promise<void> {
  const sheet = game.actors.get(shooter)?.sheet;
  if (sheet instanceof foundry.applications.api.ApplicationV2) await sheet.render({ force: true });
}

export function ammo({ shooter }: Props, weapon: string): unknown {
  const item = game.actors.get(shooter)?.items.get(weapon);
  return item && fieldOf(item, "ammo");
}

/** The typings know only v13's setting. */
interface Settings {
  get(scope: string, key: string): unknown;
  set(scope: string, key: string, value: unknown): Promise<unknown>;
}

export async function rollInMode(actor: string, mode: "gm" | "blind"): Promise<string> {
  const settings = game.settings as Settings;
  const [key, value] = game.release.generation >= 14 ? ["messageMode", mode] : ["rollMode", `${mode}roll`];
  const usual = settings.get("core", key);
  await settings.set("core", key, value);
  try {
    const { id, refusal } = await api().act({ do: "check", by: actor, skill: "strength" }, { decline: true });
    if (refusal) throw new Error(refusal.message);
    return id;
  } finally {
    await settings.set("core", key, usual);
  }
}
