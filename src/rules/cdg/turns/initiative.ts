import { carriedTerms } from "../../dice/modifiers/collect";
import { sitsOut } from "../../shared/turns/rounds";
import type { Entry } from "../../state/state";
import { valueOf } from "../../dice/sum";
import type { CdgCharacter } from "../character";
import { isDown } from "../character/vitals";
import { planCheck } from "../checks";
import { rollMargin } from "../contests/contest-rules";
import type { CdgPlay } from "../define";

/** Combat: one action each, in descending Dexterity. The dead and KO get an entry too, in case they recover. */
function entryByDexterity(character: CdgCharacter, first = false): Entry {
  const { id: who, name, pc, dexterity } = character;
  const total = dexterity + valueOf(carriedTerms(character, { names: ["initiative", "dexterity"] }));
  return { who, name, pc, total, slots: [total], tieBreak: 0, ...(first && { first }) };
}

/**
 * A character's entry in a round: by Dexterity or, with the setting `order: contest`, by the margin of a Dexterity
 * check, failed or not.
 */
export function entryFor(play: CdgPlay, character: CdgCharacter, first = false): Entry {
  const entry = entryByDexterity(character, first);
  if (play.settings.order !== "contest") return entry;
  const check = planCheck(play, { who: character.id, key: "initiative" }, "dexterity", []);
  // The dead and KO don't roll. If they recover, they act as if their die had been the worst.
  const worst = check.score.value - check.modifier.value - play.settings.checkDie;
  const margin = isDown(character) || sitsOut(play, character.id) ? worst : rollMargin(play, check).margin;
  return { ...entry, total: margin, slots: [margin], tieBreak: check.score.value };
}
