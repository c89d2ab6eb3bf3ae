import { storedWorld } from "../platform/stored";

export const ownPacks = () =>
  [...storedWorld().packs].filter(
    ({ metadata }) => metadata.packageType === "world" && ["Actor", "Item", "Scene"].includes(metadata.type),
  );

/** The locked ones are noted in the world first, so that they are locked again even after an interruption. */
export async function withPacksUnlocked(work: () => Promise<void>): Promise<void> {
  const noted = game.settings.get("asalto", "relock");
  const packs = ownPacks().filter(({ locked, collection }) => locked || noted.includes(collection));
  if (!packs.length) return work();
  const ids = packs.map(({ collection }) => collection);
  await game.settings.set("asalto", "relock", ids);
  try {
    for (const pack of packs) await pack.configure({ locked: false });
    await work();
  } finally {
    for (const pack of packs) await pack.configure({ locked: true });
    await game.settings.set("asalto", "relock", []);
  }
}
