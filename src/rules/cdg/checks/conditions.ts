import * as v from "valibot";
import { refusing } from "../../state/condition";
import { defineMark, marksOf } from "../../state/state";
import type { CdgCharacter } from "../character";
import { CONDITIONS } from "../define";
import { term } from "../settings";

/** On the one who is helped with a task. One that `helps` nothing is left only by a secret roll. */
const help = defineMark("help", { task: v.string(), helps: v.boolean() });

declare module "../character" {
  interface CdgMarks {
    checks: typeof help;
  }
}

const helpOf = (character: CdgCharacter) => marksOf(character, "help").filter(({ helps }) => helps);

CONDITIONS.define(help, {
  seenBy: "roll",
  copied: false,
  endsWith: ["rest"],
  // It counts once, however many have helped.
  modifiers: ({ settings }, character, { tasks = [] }) => [
    helpOf(character).some(({ task }) => tasks.includes(task)) && term(settings, "help"),
  ],
  statuses: [
    {
      id: "helped",
      tone: "good",
      isActive: (_state, character) => helpOf(character).length > 0,
      start: refusing("cdg.refused.helpFromSheet"),
    },
  ],
});
