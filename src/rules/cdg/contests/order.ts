import type { Entry } from "../../core/state";
import type { CdgCharacter } from "../character";
import { planCheck } from "../checks";
import { entryFor } from "../entries";
import type { CdgPlay } from "../game";
import { isDown } from "../vitals";
import { rollMargin } from "./margins";

/** Combat: by Dexterity or, with `order: contest`, by the margin of a check of it, failures included. */
export function placeInOrder(play: CdgPlay, character: CdgCharacter, first = false): Entry {
  const entry = entryFor(character, first);
  if (play.settings.order !== "contest") return entry;
  const check = planCheck(play, { who: character.id, key: "initiative" }, "dexterity", []);
  // The fallen don't roll. Should they get up, they act as if their die had been the worst.
  const worst = check.score.value - check.modifier.value - play.settings.checkDie;
  const margin = isDown(character) ? worst : rollMargin(play, check).margin;
  return { ...entry, total: margin, slots: [margin], tieBreak: check.score.value };
}
