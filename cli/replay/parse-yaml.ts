import {
  isAlias,
  isCollection,
  isNode,
  isPair,
  isScalar,
  LineCounter,
  parseDocument,
  visit,
  type Document,
} from "yaml";
import { InvalidReplay, readReplay, REPLAY_LIMITS, type Replay } from "../../src/formats/replay/file/read";
import { i18n, type DisplayText, type I18nText } from "../../src/rules/state/text";
import { causeOf, failUsage } from "../errors";
import { readText } from "../read-text";

const MAX_ALIASES = 10_000;

type ReadOptions = Parameters<typeof readReplay>[1];
type Reject = (offset: number | undefined, cause: DisplayText) => never;

/** The parser's errors are in English, so the usual ones are translated. */
const SYNTAX_ERRORS: Partial<Record<string, I18nText>> = {
  TAB_AS_INDENT: i18n("cli.yaml.tab"),
  MULTIPLE_DOCS: i18n("cli.yaml.documents"),
  RESOURCE_EXHAUSTION: i18n("cli.yaml.nesting"),
};

/** Counts what aliases repeat without repeating it, since the parser would copy each merge (`<<`) without end. */
function checkAliases(document: Document, reject: Reject): void {
  /** An anchor has no size until its node ends. */
  const anchors = new Map<string, { size?: number }>();
  let aliases = 0;
  function sizeOf(node: unknown): number {
    if (isPair(node)) return sizeOf(node.key) - 1 + sizeOf(node.value);
    if (!isNode(node)) return 1;
    const at = node.range?.[0];
    if (isAlias(node)) {
      if (++aliases > MAX_ALIASES) reject(at, i18n("cli.yaml.aliases", { most: MAX_ALIASES }));
      const anchor = anchors.get(node.source) ?? reject(at, i18n("cli.yaml.noAnchor", { name: { text: node.source } }));
      return anchor.size ?? reject(at, i18n("replay.tooDeep", { most: REPLAY_LIMITS.depth }));
    }
    const anchor: { size?: number } = {};
    if (node.anchor) anchors.set(node.anchor, anchor);
    const items: unknown[] = isCollection(node) ? node.items : [];
    anchor.size = items.reduce<number>((size, item) => size + sizeOf(item), 1);
    return anchor.size > REPLAY_LIMITS.values
      ? reject(at, i18n("replay.tooManyValues", { most: REPLAY_LIMITS.values }))
      : anchor.size;
  }
  sizeOf(document.contents);
}

/** Finds a key given twice, which the parser would do in quadratic time. */
function checkKeys(document: Document, reject: Reject): void {
  visit(document, {
    Map(_key, { items }) {
      const names = new Set<string>();
      for (const key of items.map((pair) => pair.key).filter(isScalar)) {
        const text = String(key.value);
        if (names.has(text)) reject(key.range?.[0], i18n("cli.yaml.twice", { key: { text } }));
        names.add(text);
      }
    },
  });
}

/** Where a value starts or, if it is missing, the nearest one that holds it. */
function offsetOf(document: Document, path: readonly unknown[]): number | undefined {
  const node = document.getIn(path, true);
  if (isNode(node)) return node.range?.[0];
  return path.length ? offsetOf(document, path.slice(0, -1)) : undefined;
}

function dataOf(document: Document, reject: Reject): unknown {
  try {
    // `checkAliases` limits what aliases add up to.
    return document.toJS({ maxAliasCount: -1 });
  } catch (error) {
    return reject(undefined, i18n("cli.yaml.invalid", { cause: causeOf(error) }));
  }
}

/** Removes what copying from a forum or a chat adds, without changing any line's number. */
const withoutPasteArtefacts = (text: string) =>
  text
    .normalize("NFC")
    .replace(/^```\w*[ \t]*$/gm, "")
    .replaceAll("\u00a0", " ");

/** Parses a replay file's YAML, and names the line of any error. `path` is only for the messages. */
export function parseReplay(text: string, path: string, reading?: ReadOptions): Replay {
  const lineCounter = new LineCounter();
  const options = { lineCounter, merge: true, uniqueKeys: false, prettyErrors: false, logLevel: "error" } as const;
  const document = parseDocument(withoutPasteArtefacts(text), options);
  const reject: Reject = (offset, cause) => {
    const at = offset === undefined ? undefined : lineCounter.linePos(offset);
    return failUsage(i18n("replay.placed", { place: { text: at ? `${path}:${at.line}:${at.col}` : path }, cause }));
  };
  const [fault] = document.errors;
  if (fault)
    reject(fault.pos[0], SYNTAX_ERRORS[fault.code] ?? i18n("cli.yaml.invalid", { cause: { text: fault.message } }));
  checkAliases(document, reject);
  checkKeys(document, reject);
  try {
    return readReplay(dataOf(document, reject), reading);
  } catch (error) {
    if (error instanceof InvalidReplay) reject(offsetOf(document, error.path), error.reason);
    throw error;
  }
}

export const readReplayFile = async (path: string, options?: ReadOptions) =>
  parseReplay(await readText(path), path, options);
