import { asData, clone, merge, type Data } from "./objects";
import { COLLECTIONS, EMBEDDED, type DocumentName, type Source, type World, type Write } from "./protocol";

export const uuidOf = (parent: string | null, type: DocumentName, id: string): string =>
  parent ? `${parent}.${type}.${id}` : `${type}.${id}`;

export function splitUuid(uuid: string): { parent: string | null; type: DocumentName; id: string } {
  const parts = uuid.split(".");
  const [type, id = ""] = parts.splice(-2);
  return { parent: parts.join(".") || null, type: type as DocumentName, id };
}

export function sourcesIn(holder: Data, type: DocumentName): Source[] {
  const list = holder[COLLECTIONS[type]];
  return Array.isArray(list) ? (list as Source[]) : [];
}

export const withId = (list: Source[], id: unknown): Source | undefined => list.find((source) => source._id === id);

export function findSource(world: World, uuid: string): Source | undefined {
  const { parent, type, id } = splitUuid(uuid);
  const holder = parent ? findSource(world, parent) : world;
  if (!holder) return undefined;
  if (parent && type === "Actor") return id === (holder as Data).actorId ? tokenActor(world, holder) : undefined;
  return withId(sourcesIn(holder, type), id);
}

/** An unlinked token's actor: the base actor with the token's delta laid over it. */
export function tokenActor(world: World, token: Data): Source | undefined {
  const base = withId(world.actors, token.actorId);
  if (!base || token.actorLink) return undefined;
  const delta = asData(token.delta);
  const actor = merge(clone(base), delta);
  for (const type of EMBEDDED.Actor ?? []) {
    const all = new Map([...sourcesIn(base, type), ...sourcesIn(delta, type)].map((source) => [source._id, source]));
    actor[COLLECTIONS[type]] = [...all.values()].filter((source) => !source._tombstone);
  }
  return actor;
}

/** The server and every client run this on their own copy, so that the copies stay equal. */
export function applyWrite(world: World, { action, type, parent, data }: Write): void {
  const token = parent?.match(/^Scene\.\w+\.Token\.\w+/)?.[0];
  const holder: Data | undefined = parent ? findSource(world, token ?? parent) : world;
  if (!holder) return;
  const store = token ? asData((holder.delta ??= {})) : holder;
  for (const entry of data) {
    if (token && type === "Actor") {
      merge(store, { ...entry, _id: undefined });
      continue;
    }
    const list = (store[COLLECTIONS[type]] ??= []) as Source[];
    if (action === "create") put(list, clone(entry));
    else if (action === "delete" && token) put(list, { _id: entry._id, _tombstone: true });
    else if (action === "delete") store[COLLECTIONS[type]] = list.filter((source) => source._id !== entry._id);
    else {
      const source = findSource(world, uuidOf(parent, type, entry._id));
      if (source) put(list, mergedSource(token ? clone(source) : source, type, entry));
    }
  }
}

function put(list: Source[], source: Source): void {
  const index = list.findIndex((other) => other._id === source._id);
  list[index < 0 ? list.length : index] = source;
}

/** Merges changes into a source. Embedded documents are matched by id, and are not replaced as arrays are. */
export function mergedSource<T extends Data>(source: T, type: DocumentName, changes: Data): T {
  const own = { ...changes };
  for (const child of EMBEDDED[type] ?? []) {
    const list = sourcesIn(source, child);
    for (const entry of sourcesIn(changes, child)) {
      const old = entry._id ? withId(list, entry._id) : undefined;
      if (old) merge(old, entry);
      else list.push(clone(entry));
    }
    (source as Data)[COLLECTIONS[child]] = list;
    own[COLLECTIONS[child]] = undefined;
  }
  return merge(source, own);
}
