import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import detectCharsets from "charset-detector";

/** UTF-8, UTF-16BE and UTF-16LE. The other recognisers are slow, and misjudge short Spanish texts. */
const UNICODE = detectCharsets.DEFAULT_CS_RECOGNIZERS.slice(0, 3);
/** The confidence that UTF-16 gets for any bytes at all. */
const NO_EVIDENCE = 10;

/** Reads UTF-8, UTF-16 or Windows-1252, with any line ending as `\n`. Undefined if the bytes aren't text. */
export function decodeText(bytes: Uint8Array): string | undefined {
  // With nothing after it, a last `é` in Windows-1252 would pass for UTF-8 that was cut short.
  const padded = new Uint8Array(bytes.length + 2).fill(1);
  padded.set(bytes);
  const unicode = detectCharsets(padded, UNICODE).find(({ confidence }) => confidence > NO_EVIDENCE);
  const text = legacyHookDecode(bytes, unicode?.charsetName ?? "windows-1252");
  return text.includes("\0") ? undefined : text.replace(/\r\n?/g, "\n");
}
