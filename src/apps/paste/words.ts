import * as v from "valibot";
import { KINDS, type RememberedWord } from "../../formats/stat-blocks/pieces/piece";
import { isSameWord } from "../../formats/stat-blocks/pieces/pieces";

const wordSchema = v.object({ word: v.string(), inEquipment: v.boolean(), kind: v.picklist(KINDS), stat: v.string() });

/** The words that the GM has refiled in this world. */
export const rememberedWords = (): RememberedWord[] =>
  game.settings.get("asalto", "words").filter((each) => v.is(wordSchema, each));

let saving: Promise<unknown> = Promise.resolve();

/** Each change waits for the one before it, so that neither is lost. */
function replaceWord(word: RememberedWord, ...by: RememberedWord[]): Promise<unknown> {
  const save = () =>
    game.settings.set("asalto", "words", [...rememberedWords().filter((each) => !isSameWord(each, word)), ...by]);
  return (saving = saving.then(save, save));
}

export const remember = (word: RememberedWord) => replaceWord(word, word);

export const forget = (word: RememberedWord) => replaceWord(word);
