import { isAlias, isNode, isScalar, LineCounter, parseDocument, visit, type Document } from "yaml";
import { say, type Message, type Word } from "../src/rules/core/words";
import { readReplay, Unreadable, type Replay } from "../src/rules/replay/read";
import { causeOf, misused } from "./failure";
import { readText } from "./read-text";

const MOST_ALIASES = 10_000;

type Reject = (offset: number | undefined, cause: Word) => never;

/** The parser words its errors in English, so the usual ones have words of ours. */
const SYNTAX: Partial<Record<string, Message>> = {
  TAB_AS_INDENT: say("cli.yaml.tab"),
  MULTIPLE_DOCS: say("cli.yaml.documents"),
  RESOURCE_EXHAUSTION: say("cli.yaml.nesting"),
};

/** Finds a key given twice, which the parser would do in quadratic time, and an alias of nothing. */
function checkNodes(document: Document, reject: Reject): void {
  const anchors = new Set<string>();
  let aliases = 0;
  visit(document, {
    Node(_key, node) {
      if (!isAlias(node)) return void anchors.add(node.anchor ?? "");
      if (++aliases > MOST_ALIASES) reject(node.range?.[0], say("cli.yaml.aliases", { most: MOST_ALIASES }));
      if (!anchors.has(node.source)) reject(node.range?.[0], say("cli.yaml.noAnchor", { name: { text: node.source } }));
    },
  });
  visit(document, {
    Map(_key, { items }) {
      const names = new Set<string>();
      for (const key of items.map((pair) => pair.key).filter(isScalar)) {
        const text = String(key.value);
        if (names.has(text)) reject(key.range?.[0], say("cli.yaml.twice", { key: { text } }));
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
    // `readReplay` limits what aliases add up to.
    return document.toJS({ maxAliasCount: -1 });
  } catch (error) {
    return reject(undefined, say("cli.yaml.invalid", { cause: causeOf(error) }));
  }
}

/** Undoes what copying from a forum or a chat adds unseen, and keeps every line in its place. */
const asTyped = (text: string) =>
  text
    .normalize("NFC")
    .replace(/^```\w*[ \t]*$/gm, "")
    .replaceAll("\u00a0", " ");

export async function readReplayFile(path: string): Promise<Replay> {
  const lineCounter = new LineCounter();
  const options = { lineCounter, merge: true, uniqueKeys: false, prettyErrors: false, logLevel: "error" } as const;
  const document = parseDocument(asTyped(await readText(path)), options);
  const reject: Reject = (offset, cause) => {
    const at = offset === undefined ? undefined : lineCounter.linePos(offset);
    return misused(say("replay.placed", { place: { text: at ? `${path}:${at.line}:${at.col}` : path }, cause }));
  };
  const [fault] = document.errors;
  if (fault) reject(fault.pos[0], SYNTAX[fault.code] ?? say("cli.yaml.invalid", { cause: { text: fault.message } }));
  checkNodes(document, reject);
  try {
    return readReplay(dataOf(document, reject));
  } catch (error) {
    if (error instanceof Unreadable) reject(offsetOf(document, error.path), error.reason);
    throw error;
  }
}
