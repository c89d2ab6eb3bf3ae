import type { Kind, Source } from "./migration";

/** What we need of a document of any kind. */
interface Stored {
  id: string;
  uuid: string;
  type?: string;
  documentName: string;
  toObject(): Source;
  update(data: object, options: object): Promise<unknown>;
}

interface Holder extends Stored {
  items: Iterable<Stored>;
  combatants: Iterable<Stored>;
  tokens: Iterable<Token>;
}

interface Token {
  actorLink: boolean;
  actor: Holder | null;
  toObject(): { delta?: (Source & { items?: Source[] }) | null };
}

interface Pack {
  locked: boolean;
  metadata: { packageType?: string; type: string; label: string };
  getDocuments(): Promise<Holder[]>;
}

type World = Record<"scenes" | "actors" | "items" | "combats" | "messages", Iterable<Holder>> & {
  packs: Iterable<Pack>;
};

export interface Found {
  kind: Kind;
  document: Stored;
  /** Read at the last moment, since another tab may have got there first. */
  source: () => Source;
}

const world = () => game as unknown as World;

const whole = (document: Stored): Found => ({
  kind: document.documentName as Kind,
  document,
  source: () => document.toObject(),
});

/** Only what the token itself stores: the rest follows its base actor, and must go on doing so. */
function inToken(token: Token): Found[] {
  const { actor } = token;
  if (token.actorLink || !actor) return [];
  const own = new Set(token.toObject().delta?.items?.map(({ _id }) => _id));
  const source = () => ({ ...token.toObject().delta, type: actor.type });
  return [{ kind: "Actor", document: actor, source }, ...[...actor.items].filter(({ id }) => own.has(id)).map(whole)];
}

function within(document: Holder): Found[] {
  const kind = document.documentName;
  if (kind === "Scene") return [...document.tokens].flatMap(inToken);
  if (kind === "ChatMessage" && document.type !== "card" && document.type !== "request") return [];
  const children = kind === "Actor" ? document.items : kind === "Combat" ? document.combatants : [];
  return [document, ...children].map(whole);
}

const ownPacks = () =>
  [...world().packs].filter(
    ({ metadata }) => metadata.packageType === "world" && ["Actor", "Item", "Scene"].includes(metadata.type),
  );

export const lockedPacks = () => ownPacks().flatMap(({ locked, metadata }) => (locked ? metadata.label : []));

/** Everything that holds the system's data, with one compendium loaded at a time. */
export async function* storedDocuments(): AsyncGenerator<Found> {
  const { scenes, actors, items, combats, messages } = world();
  yield* [...scenes, ...actors, ...items, ...combats, ...messages].flatMap(within);
  for (const pack of ownPacks()) if (!pack.locked) yield* (await pack.getDocuments()).flatMap(within);
}
