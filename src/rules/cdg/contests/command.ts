import * as v from "valibot";
import type { Terms } from "../../dice/sum";
import { text } from "../../engine/intent";
import { impossible } from "../../engine/refusal";
import { OPEN } from "../../engine/trace";
import type { Id } from "../../state/state";
import { i18n } from "../../state/text";
import type { CdgCharacter } from "../character";
import type { Check } from "../checks";
import { succeeds } from "../checks/grades";
import { rankName } from "../command/chain";
import { type CdgPlay, defineAction } from "../define";
import { contestOdds } from "../odds";
import { type CdgSettings, ruleSourceOf, term } from "../settings";
import { payForAction, requireConscious } from "../turns/acting";
import { costOf, declareWinner, planContest, rollMargin, runContest } from "./contest-rules";
import { contestSchemaFields, modifierFields, rivalField, spendField, twoPartyTitle } from "./fields";

const ranksOf = (settings: CdgSettings, giver: CdgCharacter, refuser: CdgCharacter) => ({
  rank: rankName(settings, giver.rank),
  other: rankName(settings, refuser.rank),
});

function rankTerms(settings: CdgSettings, superior: CdgCharacter, subordinate: CdgCharacter): Terms {
  const bonus = (superior.rank - subordinate.rank) * settings.rankStep;
  return [
    term(settings, "rankStep", bonus, i18n("cdg.contests.rankOver", ranksOf(settings, superior, subordinate))),
    bonus < settings.rankLimit && term(settings, "rankLimit", settings.rankLimit - bonus),
  ];
}

/** Command: against a lower rank only the superior rolls, and loses only by failing. Gives the winner. */
function rollSuperiorCheck(play: CdgPlay, check: Check, at: Id): Id | undefined {
  const holds = succeeds(rollMargin(play, check).grade);
  const found = holds ? { winner: check.who, why: "holds" } : { winner: at, why: "defies" };
  return declareWinner(play, [check.who, at], { ...found, source: ruleSourceOf("superiorHolds") });
}

/** Command: `by` gives an order, and `at` refuses it. */
export const command = defineAction({
  schema: v.strictObject({ by: text, at: text, ...contestSchemaFields }),
  icon: "bullhorn",
  title: twoPartyTitle("command"),
  form(state, { by = "", at = "" }) {
    const outranks = (state.find(by)?.rank ?? 0) > (state.find(at)?.rank ?? 0);
    return [
      rivalField(i18n("cdg.contests.refuser")),
      ...modifierFields(outranks ? [by] : [by, at]),
      spendField(state, by),
    ];
  },
  plan(play, intent) {
    const { by, at } = intent;
    const [giver, refuser] = [play.get(by), play.get(at)];
    if (by === at) impossible("cdg.contests.refused.oneself");
    if (giver.rank > refuser.rank) {
      requireConscious(play, at);
      const situation = rankTerms(play.settings, giver, refuser);
      return planContest(play, intent, [{ who: by, skill: "command", situation }]);
    }
    if (giver.rank < refuser.rank) {
      const ranks = ranksOf(play.settings, giver, refuser);
      play.forbid("cdg.contests.refused.outranked", { by: { who: by }, at: { who: at }, ...ranks });
    }
    const contenders = [by, at].map((who) => ({ who, skill: "command" }));
    return planContest(play, intent, contenders);
  },
  run(play, intent, { checks }) {
    const { by, at } = intent;
    const [own, other] = checks;
    payForAction(play, by, costOf(intent));
    if (other) play.note(i18n("cdg.contests.noSuperior"), { source: ruleSourceOf("equalRanks"), ...OPEN });
    const winner = own && !other ? rollSuperiorCheck(play, own, at) : runContest(play, checks).winner;
    if (!winner) return;
    play.note(i18n(winner === by ? "cdg.contests.obeys" : "cdg.contests.disobeys", { who: { who: at } }), { who: at });
  },
  odds: (play, { checks }, knows) => contestOdds(play, checks, knows),
});
