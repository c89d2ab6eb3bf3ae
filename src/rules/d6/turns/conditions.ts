import * as v from "valibot";
import { setEntry } from "../../shared/turns/rounds";
import { roundOf } from "../../shared/turns/turn-order";
import { defineMark, markOf } from "../../state/state";
import { isSurprised } from "../defence/defence";
import { CONDITIONS } from "../define";
import { enterSurprised, rollForNewcomers } from "./initiative";

/** Set by the GM outside a round: surprised in the next one. */
const unaware = defineMark("unaware", {});
/** Will spend Cojones on the next initiative. */
const armed = defineMark("armed", {});
/** The attribute, or the skill's key or id, has had its pip since the last award. */
const improved = defineMark("improved", { ability: v.string() });

declare module "../character" {
  interface D6Marks {
    turns: typeof unaware | typeof armed | typeof improved;
  }
}

CONDITIONS.define(unaware, {
  seenBy: "everyone",
  copied: true,
  // Surprise marked outside a round waits for the next. Lifted within one, it lets the character in as a newcomer.
  statuses: [
    {
      id: "surprised",
      tone: "bad",
      isActive: isSurprised,
      start: (play, who) =>
        roundOf(play, who)
          ? setEntry(play, enterSurprised(play, play.get(who)))
          : void play.mark(who, { kind: "unaware" }),
      end: (play, who) =>
        markOf(play.get(who), "unaware") ? play.clear(who, "unaware") : rollForNewcomers(play, [play.get(who)]),
    },
  ],
});

CONDITIONS.define(armed, { seenBy: "everyone", copied: true });
CONDITIONS.define(improved, { seenBy: "everyone", copied: true, endsWith: ["award"] });
