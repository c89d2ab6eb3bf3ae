import type { Intent } from "../core/intent";
import type { CdgCharacter } from "./character";
import { cdgIntent } from "./game";
import type { CdgMark } from "./marks";
import { isDead } from "./vitals";

/** What the rules make of things that are done to characters outside them: copies, edits and deletions. */

const AMONG_OTHERS = ["due", "proposed", "vacancy", "leaderless"];

export const marksOfCopy = (marks: readonly CdgMark[]): CdgMark[] =>
  marks.flatMap((mark) => {
    if (mark.at || AMONG_OTHERS.includes(mark.kind)) return [];
    if (mark.kind !== "wound") return mark;
    const { culprit, ...wound } = mark;
    return wound;
  });

export const afterEdit = (before: CdgCharacter, after: CdgCharacter): Intent | undefined =>
  isDead(after) && !isDead(before) ? cdgIntent({ do: "death", by: after.id }) : undefined;

export function afterDeletion({ id, name, superior }: CdgCharacter, left: readonly CdgCharacter[]): Intent | undefined {
  const who = left.flatMap((each) => (each.superior === id ? each.id : []));
  return who.length ? cdgIntent({ do: "vacate", who, officer: id, name, above: superior }) : undefined;
}
