import * as v from "valibot";
import type { Field } from "../core/action";
import { whole } from "../core/intent";
import type { Terms } from "../core/sum";
import { say } from "../core/words";
import { term, type CdgSettings } from "./figures";

const LEVELS = ["easy", "normal", "hard", "veryHard"] as const;
const MOST_MODIFIER = 1000;

/** The fields of any intent that makes a check. */
export const difficultyEntries = {
  difficulty: v.optional(v.picklist(LEVELS)),
  modifier: v.optional(whole(-MOST_MODIFIER, MOST_MODIFIER)),
};

interface Difficulty {
  difficulty?: (typeof LEVELS)[number];
  modifier?: number;
}

/** Checks: a named difficulty, any other number, or both. A positive one makes it harder. */
export const difficultyTerms = (settings: CdgSettings, { difficulty = "normal", modifier }: Difficulty): Terms => [
  difficulty !== "normal" && term(settings, difficulty),
  !!modifier && term(settings, "otherModifier", modifier),
];

export function difficultyFields(settings: CdgSettings): Field[] {
  const choices = LEVELS.map((level) => {
    if (level === "normal") return { value: undefined, label: say("cdg.check.normal") };
    const params = { level: say(`cdg.term.${level}`), value: settings[level] };
    return { value: level, label: say(settings[level] > 0 ? "cdg.check.levelPlus" : "cdg.check.level", params) };
  });
  return [
    { type: "select", name: "difficulty", label: say("cdg.field.difficulty"), choices },
    {
      type: "number",
      name: "modifier",
      label: say("cdg.term.otherModifier"),
      hint: say("cdg.hint.modifier"),
      min: -MOST_MODIFIER,
      max: MOST_MODIFIER,
      placeholder: 0,
    },
  ];
}
