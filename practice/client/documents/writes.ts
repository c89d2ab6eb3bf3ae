import { asData, clone, diff, expand, merge, randomID, type Data } from "../../common/objects";
import { COLLECTIONS, EMBEDDED, type DocumentName, type Source, type Write } from "../../common/protocol";
import { sourcesIn } from "../../common/world";
import { track } from "../game/activity";
import { configOf } from "../game/config";
import { sendRequest } from "../game/connection";
import { Hooks } from "../game/hooks";
import { currentUser, state } from "../game/state";
import { missing } from "../game/strict";
import type { Document } from "./document";
import { alone } from "./parallel-writes";
import { findDocument } from "./lookup";
import { cleanSource, migrateSource } from "./schema";

export type Operation = Data & { parent?: Document | null };

/** Turns one entry of a request into what is sent, or into nothing if it is cancelled or changes nothing. */
type Prepare<T> = (entry: T, parent: Document | null, options: Data) => Promise<Source | undefined>;

function perform<T>(
  action: Write["action"],
  type: DocumentName,
  entries: T[],
  operation: Operation,
  prepare: Prepare<T>,
) {
  const { parent = null, ...options } = operation;
  const run = async (): Promise<Document[]> => {
    if (options.recursive === false) missing("the option recursive: false");
    const data: Source[] = [];
    for (const entry of entries) {
      const source = await prepare(entry, parent, options);
      if (source) data.push(source);
    }
    if (!data.length) return [];
    const find = () => data.flatMap(({ _id }) => findDocument(parent, type, _id) ?? []);
    const before = find();
    const write = { action, type, parent: parent?.uuid ?? null, data, options };
    const send = () => alone(write, () => sendRequest({ kind: "write", write }));
    await (parent ? parent._aroundEmbeddedWrite(send, options) : send());
    return action === "create" ? find() : before;
  };
  return track(run());
}

function existing(parent: Document | null, type: DocumentName, id: unknown): Document {
  const document = findDocument(parent, type, String(id));
  if (!document) throw new Error(`${type} ${String(id)} does not exist`);
  return document;
}

export function createDocuments(type: DocumentName, entries: Data[], operation: Operation = {}) {
  return perform("create", type, entries, operation, async (data, parent, options) => {
    const draft = new (configOf(type).documentClass)({ ...data, _id: options.keepId ? data._id : null }, { parent });
    if ((await draft._preCreate(expand(data), options, currentUser())) === false) return undefined;
    if (!Hooks.call(`preCreate${type}`, draft, data, options, state.userId)) return undefined;
    return { ...draft.toObject(), _id: draft.id || randomID() };
  });
}

export function updateDocuments(type: DocumentName, entries: Data[], operation: Operation = {}) {
  return perform("update", type, entries, operation, async (entry, parent, options) => {
    const document = existing(parent, type, entry._id);
    const changes = expand(entry);
    if ((await document._preUpdate(changes, options, currentUser())) === false) return undefined;
    if (!Hooks.call(`preUpdate${type}`, document, changes, options, state.userId)) return undefined;
    const changed = changesTo(document, expand(changes), options.diff !== false);
    const silent = options.diff !== false && state.guesses.unchangedUpdateIsSilent;
    return silent && Object.keys(changed).length === 1 ? undefined : changed;
  });
}

export function deleteDocuments(type: DocumentName, ids: string[], operation: Operation = {}) {
  return perform("delete", type, ids, operation, async (_id, parent, options) => {
    const document = existing(parent, type, _id);
    if ((await document._preDelete(options, currentUser())) === false) return undefined;
    return Hooks.call(`preDelete${type}`, document, options, state.userId) ? { _id } : undefined;
  });
}

/** Validates the document as it would be, and gives its id with what differs. */
function changesTo(document: Document, given: Data, onlyDifferences: boolean): Source {
  const { documentName: name, _source: source } = document;
  if (given.type !== undefined && given.type !== source.type) missing("changing a document's type");
  const changes = state.guesses.updatesSkipMigration ? given : migrateSource(name, given, source.type);
  const cleaned = cleanSource(name, merge(clone(source), changes));
  const changed: Source = { ...(onlyDifferences ? diff(source, cleaned) : pick(cleaned, changes)), _id: document.id };
  for (const type of EMBEDDED[name] ?? []) {
    if (!(COLLECTIONS[type] in changes)) continue;
    if (name !== "Combat") missing(`writing ${COLLECTIONS[type]} in an update of their ${name}`);
    const children = sourcesIn(changes, type)
      .map((entry) => changesTo(existing(document, type, entry._id), entry, onlyDifferences))
      .filter((entry) => Object.keys(entry).length > 1);
    if (children.length) changed[COLLECTIONS[type]] = children;
  }
  return changed;
}

/** The cleaned values of just the keys that `shape` names. */
function pick(values: Data, shape: Data): Data {
  const keys = Object.keys(shape).filter((key) => key in values);
  const isBranch = (key: string) => Object.keys(asData(shape[key])).length > 0;
  return Object.fromEntries(
    keys.map((key) => [key, isBranch(key) ? pick(asData(values[key]), asData(shape[key])) : values[key]]),
  );
}
