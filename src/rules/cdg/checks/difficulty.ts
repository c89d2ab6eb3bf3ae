import * as v from "valibot";
import type { DialogField } from "../../engine/action";
import { integer } from "../../engine/intent";
import { asFree } from "../../dice/modifiers/collect";
import type { Terms } from "../../dice/sum";
import { i18n } from "../../state/text";
import type { CdgPlay } from "../define";
import { term, type CdgSettings } from "../settings";

const LEVELS = ["easy", "normal", "hard", "veryHard"] as const;
const MAX_MODIFIER = 1000;

/** The fields of any intent that makes a check. */
export const difficultySchemaFields = {
  difficulty: v.optional(v.picklist(LEVELS)),
  modifier: v.optional(integer(-MAX_MODIFIER, MAX_MODIFIER)),
};

interface Difficulty {
  difficulty?: (typeof LEVELS)[number];
  modifier?: number;
}

/** Checks: a named difficulty, any other number, or both. A positive one makes it harder. */
export const difficultyTerms = (
  { settings, intent }: CdgPlay,
  { difficulty = "normal", modifier }: Difficulty,
): Terms => [
  difficulty !== "normal" && term(settings, difficulty),
  !!modifier && asFree(intent, term(settings, "otherModifier", modifier)),
];

/** The dialog's controls for the difficulty and a free modifier. */
export function difficultyFields(settings: CdgSettings): DialogField[] {
  const choices = LEVELS.map((level) => {
    if (level === "normal") return { value: undefined, label: i18n("cdg.check.normal") };
    const params = { level: i18n(`cdg.term.${level}`), value: settings[level] };
    return { value: level, label: i18n(settings[level] > 0 ? "cdg.check.levelPlus" : "cdg.check.level", params) };
  });
  return [
    { type: "select", name: "difficulty", label: i18n("cdg.field.difficulty"), choices },
    {
      type: "number",
      name: "modifier",
      label: i18n("cdg.term.otherModifier"),
      hint: i18n("cdg.hint.modifier"),
      min: -MAX_MODIFIER,
      max: MAX_MODIFIER,
      placeholder: 0,
    },
  ];
}
