import { storedWorld, type Holder, type PlacedToken, type Source, type Stored } from "../platform/stored";
import type { Kind } from "./migration";
import { ownPacks } from "./packs";

export interface Found {
  kind: Kind;
  document: Stored;
  /** Read at the last moment, since another tab may have got there first. */
  source: () => Source;
}

const whole = (document: Stored): Found => ({
  kind: document.documentName as Kind,
  document,
  source: () => document.toObject(),
});

/** Only what the token itself stores: the rest follows its base actor, and must go on doing so. */
function inToken(token: PlacedToken): Found[] {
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

/** Everything that holds the system's data, with one compendium loaded at a time. */
export async function* storedDocuments(): AsyncGenerator<Found> {
  const { scenes, actors, items, combats, messages } = storedWorld();
  yield* [...scenes, ...actors, ...items, ...combats, ...messages].flatMap(within);
  for (const pack of ownPacks()) yield* (await pack.getDocuments()).flatMap(within);
}
