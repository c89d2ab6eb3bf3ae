/** Browsers and Node both have it, though the language itself doesn't. */
declare const TextDecoder: new (encoding: string, options: { fatal: boolean }) => { decode(bytes: Uint8Array): string };

/** Where Windows-1252 differs from Latin-1, from 0x80. Some versions of Node decode the one as the other. */
const WINDOWS_1252 = "€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8dŽ\x8f\x90‘’“”•–—˜™š›œ\x9džŸ";

const fromWindows1252 = (bytes: Uint8Array) =>
  Array.from(bytes, (byte) => WINDOWS_1252[byte - 0x80] ?? String.fromCharCode(byte)).join("");

function strictly(encoding: string, bytes: Uint8Array): string | undefined {
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    return undefined;
  }
}

/** What a byte order mark says or, in UTF-16 without one, the zero half of a Latin first letter. */
function markedEncoding([first, second, third]: Uint8Array): string | undefined {
  if (first === 0xef && second === 0xbb && third === 0xbf) return "utf-8";
  if ((first === 0xff && second === 0xfe) || second === 0) return "utf-16le";
  if ((first === 0xfe && second === 0xff) || first === 0) return "utf-16be";
  return undefined;
}

/** Reads UTF-8, UTF-16 or Windows-1252, with any line ending as `\n`. Undefined if the bytes aren't text. */
export function decodeText(bytes: Uint8Array): string | undefined {
  const marked = markedEncoding(bytes);
  const text = marked ? strictly(marked, bytes) : (strictly("utf-8", bytes) ?? fromWindows1252(bytes));
  return text?.includes("\0") ? undefined : text?.replace(/\r\n?/g, "\n");
}
