import * as v from "valibot";
import { refusing } from "../../state/condition";
import { defineMark, markOf } from "../../state/state";
import { i18n } from "../../state/text";
import type { CdgCharacter } from "../character";
import { CONDITIONS } from "../define";
import { term } from "../settings";

/** The character has spent an action aiming at `at`. */
const aim = defineMark("aim", { at: v.string() });
/** One round spent unjamming or reloading a weapon. These add up until the job is done. */
const work = defineMark("work", { job: v.picklist(["unjam", "reload"]), weapon: v.string() });

declare module "../character" {
  interface CdgMarks {
    shooting: typeof aim | typeof work;
  }
}

const targetOf = (character: CdgCharacter) => markOf(character, "aim")?.at ?? "";

CONDITIONS.define(aim, {
  seenBy: "everyone",
  copied: false,
  endsWith: ["action", "leaving"],
  modifiers: ({ settings }, character, { at }) => [at?.includes(targetOf(character)) && term(settings, "aim")],
  statuses: [
    {
      id: "aiming",
      tone: "good",
      isActive: (state, character) => !!state.find(targetOf(character)),
      label: (_state, character) => i18n("cdg.shot.aimingAt", { who: { who: targetOf(character) } }),
      start: refusing("cdg.refused.aimFromSheet"),
    },
  ],
});

CONDITIONS.define(work, { seenBy: "everyone", copied: true });
