import { legacyHookDecode, TextDecoder } from "@exodus/bytes/encoding-lite.js";

/** No library's guess reads short Spanish texts in all of these. A byte order mark overrules this one. */
function encodingOf(bytes: Uint8Array): string {
  const zero = bytes.indexOf(0);
  if (zero >= 0) return zero % 2 ? "utf-16le" : "utf-16be";
  try {
    new TextDecoder("utf-8", { fatal: true }).decode(bytes);
    return "utf-8";
  } catch {
    return "windows-1252";
  }
}

/** Reads UTF-8, UTF-16 or Windows-1252, with any line ending as `\n`. Undefined if the bytes aren't text. */
export function decodeText(bytes: Uint8Array): string | undefined {
  const text = legacyHookDecode(bytes, encodingOf(bytes));
  // eslint-disable-next-line no-control-regex
  return bytes.includes(0) && /[\0-\x08]/.test(text) ? undefined : text.replace(/\r\n?/g, "\n");
}
