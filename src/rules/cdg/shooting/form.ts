import * as v from "valibot";
import type { Field } from "../../core/action";
import { characters, metres, oneOrMany, text } from "../../core/intent";
import { say } from "../../core/words";
import { difficultyEntries, difficultyFields } from "../difficulty";
import type { CdgState } from "../game";
import { COVERS } from "./shot";
import { isAutomatic, weaponIn } from "./weapons";

export const attackSchema = v.strictObject({
  by: text,
  at: v.pipe(characters, v.minLength(1)),
  with: text,
  mode: v.optional(v.picklist(["concentrated", "spread"])),
  /** Like `cover`, one for all the targets or one for each. */
  range: v.optional(oneOrMany(v.nullable(metres))),
  cover: v.optional(oneOrMany(v.nullable(v.picklist([...COVERS, "none"])))),
  ...difficultyEntries,
});

export type AttackIntent = v.InferOutput<typeof attackSchema>;

export function attackFields(state: CdgState, intent: Partial<AttackIntent>): (Field | false)[] {
  const weapon = weaponIn(state, intent);
  const spread = intent.mode === "spread";
  const modes = [
    { value: undefined, label: say("cdg.shot.concentrated") },
    { value: "spread", label: say("cdg.shot.spread") },
  ];
  const covers = [
    { value: undefined, label: say("cdg.shot.noCover") },
    ...COVERS.map((value) => ({
      value,
      label: say("cdg.shot.cover", { cover: say(`cdg.term.${value}Cover`), value: state.settings[`${value}Cover`] }),
    })),
  ];
  const placeFields = (to: string, index: number): Field[] => {
    const label = (name: string) =>
      spread ? say(`cdg.field.${name}Of`, { who: { who: to } }) : say(`cdg.field.${name}`);
    return [
      { type: "distance", name: "range", index, to, label: label("range") },
      {
        type: "select",
        name: "cover",
        index,
        who: to,
        label: label("cover"),
        hint: say("cdg.hint.cover"),
        choices: covers,
      },
    ];
  };
  return [
    isAutomatic(weapon) && { type: "select", name: "mode", label: say("cdg.field.mode"), choices: modes },
    { type: "character", name: "at", label: say(spread ? "cdg.field.targets" : "cdg.field.target"), many: spread },
    ...(weapon?.melee ? [] : [intent.at ?? []].flat().flatMap(placeFields)),
    ...difficultyFields(state.settings).map((field) => ({ ...field, more: true })),
  ];
}
