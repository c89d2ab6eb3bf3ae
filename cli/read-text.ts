import { createReadStream } from "node:fs";
import { decodeText } from "../src/formats/decode";
import { i18n } from "../src/rules/state/text";
import { causeOf, failUsage } from "./errors";

const MAX_MEGABYTES = 16;
const MAX_BYTES = MAX_MEGABYTES * 2 ** 20;

/** Stops one byte past the limit: a pipe has no size to ask for. */
async function readBytes(path: string): Promise<Buffer> {
  const chunks: Buffer[] = [];
  for await (const chunk of createReadStream(path, { end: MAX_BYTES })) chunks.push(chunk as Buffer);
  return Buffer.concat(chunks);
}

/** Reads a user's file, in any encoding that `decodeText` knows. */
export async function readText(path: string): Promise<string> {
  const file = { text: path };
  const bytes = await readBytes(path).catch((error) =>
    failUsage(i18n("cli.cannotRead", { file, cause: causeOf(error) })),
  );
  if (bytes.length > MAX_BYTES) failUsage(i18n("cli.tooLarge", { file, most: MAX_MEGABYTES }));
  return decodeText(bytes) ?? failUsage(i18n("cli.notText", { file }));
}
