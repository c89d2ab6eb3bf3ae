import { i18n } from "../state/text";
import { outcomeOnly, type Line, type ShownLine } from "../engine/trace";

/** The notes that say how many points are left. Each has a version under `cdg.outsider` that doesn't. */
const WITH_POINTS_LEFT = ["cdg.note.wound", "cdg.note.blows", "cdg.note.bleeds", "cdg.note.structure"];

const isMoraleCheck = (key: string) => /^morale\d*(\.score)?$/.test(key);

/** A line as it reads to someone of another side, who may not know PdV, PdG or morale. Undefined hides it. */
export function withoutGauges(line: Line): ShownLine | undefined {
  if (line.type === "roll") return isMoraleCheck(line.key) ? undefined : line;
  if (line.type === "test") return isMoraleCheck(line.key) ? outcomeOnly(line) : line;
  if (line.type !== "note") return line;
  const { key, params: { left, ...params } = {} } = line.text;
  if (key === "cdg.note.dropped") return undefined;
  return WITH_POINTS_LEFT.includes(key) ? { ...line, text: i18n(key.replace(".note.", ".outsider."), params) } : line;
}
