import { describe, expect, test } from "vitest";
import { decodeText } from "../../src/formats/decode";

/** Each text, and its bytes in Windows-1252. */
const SAMPLES = [
  ["", ""],
  ["Ana", "Ana"],
  ["ñ", "\xf1"],
  ["José", "Jos\xe9"],
  ["Daño", "Da\xf1o"],
  ["Ráfaga", "R\xe1faga"],
  ["ÍÑIGO", "\xcd\xd1IGO"],
  ["¿Por qué?", "\xbfPor qu\xe9?"],
  ["Peña, 5 €", "Pe\xf1a, 5 \x80"],
  ["Ramón “el Niño”…", "Ram\xf3n \x93el Ni\xf1o\x94\x85"],
  ["Muñoz ‘Toño’ — 1º", "Mu\xf1oz \x91To\xf1o\x92 \x97 1\xba"],
  ["Begoña\nPercepción 3D", "Bego\xf1a\r\nPercepci\xf3n 3D"],
];

describe.each([
  ["no", ""],
  ["a", "\ufeff"],
])("with %s byte order mark", (_has, mark) => {
  test.each(SAMPLES)("reads %j in UTF-8 and UTF-16", (text) => {
    expect(decodeText(Buffer.from(mark + text))).toBe(text);
    expect(decodeText(Buffer.from(mark + text, "utf16le"))).toBe(text);
    expect(decodeText(Buffer.from(mark + text, "utf16le").swap16())).toBe(text);
  });
});

test.each(SAMPLES)("reads %j in Windows-1252", (text, bytes) => {
  expect(decodeText(Buffer.from(bytes, "latin1"))).toBe(text);
});

test.each([
  ["a PNG", "89504e470d0a1a0a0000000d49484452"],
  ["a JPEG", "ffd8ffe000104a4649460001010000010001"],
  ["a .docx", "504b030414000600080000002100"],
  ["a .doc", "d0cf11e0a1b11ae10000000000000000"],
  ["UTF-32", "fffe000041000000"],
])("the start of %s is not text", (_kind, hex) => {
  expect(decodeText(Buffer.from(hex, "hex"))).toBeUndefined();
});
