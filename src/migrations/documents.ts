import { MESSAGE_MODELS } from "../models/messages";
import { type Source, type StoredDocument, type StoredParent, type StoredToken, storedWorld } from "../platform/stored";
import type { DocumentName } from "./migration";

export interface DocumentToMigrate {
  kind: DocumentName;
  document: StoredDocument;
  /** Read at the last moment, since another tab may have got there first. */
  source: () => Source;
}

const toMigrate = (document: StoredDocument): DocumentToMigrate => ({
  kind: document.documentName as DocumentName,
  document,
  source: () => document.toObject(),
});

/** Only what the token itself stores: the rest follows its base actor, and must go on doing so. */
function inToken(token: StoredToken): DocumentToMigrate[] {
  const { actor } = token;
  if (token.actorLink || !actor) return [];
  const { items = [], effects = [] } = token.toObject().delta ?? {};
  const own = new Set([...items, ...effects].map(({ _id }) => _id));
  const source = () => ({ ...token.toObject().delta, type: actor.type });
  return [
    { kind: "Actor", document: actor, source },
    ...[...actor.items, ...actor.effects].filter(({ id }) => own.has(id)).map(toMigrate),
  ];
}

function within(document: StoredParent): DocumentToMigrate[] {
  const kind = document.documentName;
  if (kind === "Scene") return [...document.tokens].flatMap(inToken);
  if (kind === "ChatMessage" && !Object.hasOwn(MESSAGE_MODELS, String(document.type))) return [];
  const children =
    kind === "Actor" ? [...document.items, ...document.effects] : kind === "Combat" ? document.combatants : [];
  return [document, ...children].map(toMigrate);
}

/** Everything that holds the system's data, with one compendium loaded at a time. */
export async function* storedDocuments(): AsyncGenerator<DocumentToMigrate> {
  const { scenes, actors, items, combats, messages } = storedWorld();
  yield* [...scenes, ...actors, ...items, ...combats, ...messages].flatMap(within);
  for (const pack of ownPacks()) yield* (await pack.getDocuments()).flatMap(within);
}

const ownPacks = () =>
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
