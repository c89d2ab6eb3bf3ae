import type { Line } from "../engine/trace";

/** A key that comes up again for somebody has a count after its first word: `course`, `course2.difficulty`. */
function countIn(key: string) {
  const [, word = "", count = "", rest = ""] = /^(\D*)(\d*)(.*)$/.exec(key) ?? [];
  return { word, count: Number(count || 1), rest };
}

/** The lines that a viewer reads, with keys that don't count the rolls kept from them. */
export function recounted(read: readonly Line[], whole: readonly Line[]): Line[] {
  const known = new Set(read);
  const unread = whole.flatMap((line) =>
    line.type === "roll" && !known.has(line) ? { who: line.who, ...countIn(line.key) } : [],
  );
  return read.map((line) => {
    if (!unread.length || (line.type !== "roll" && line.type !== "test")) return line;
    const { word, count, rest } = countIn(line.key);
    const before = unread.filter((each) => each.who === line.who && each.word === word && each.count < count);
    const own = count - new Set(before.map((each) => each.count)).size;
    return own === count ? line : { ...line, key: `${word}${own > 1 ? own : ""}${rest}` };
  });
}
