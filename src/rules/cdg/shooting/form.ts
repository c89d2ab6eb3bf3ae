import * as v from "valibot";
import type { DialogField } from "../../core/action";
import { characters, metres, oneOrMany, text } from "../../core/intent";
import { i18n } from "../../core/text";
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

export function attackFields(state: CdgState, intent: Partial<AttackIntent>): (DialogField | false)[] {
  const weapon = weaponIn(state, intent);
  const spread = intent.mode === "spread";
  const modes = [
    { value: undefined, label: i18n("cdg.shot.concentrated") },
    { value: "spread", label: i18n("cdg.shot.spread") },
  ];
  const covers = [
    { value: undefined, label: i18n("cdg.shot.noCover") },
    ...COVERS.map((value) => ({
      value,
      label: i18n("cdg.shot.cover", { cover: i18n(`cdg.term.${value}Cover`), value: state.settings[`${value}Cover`] }),
    })),
  ];
  const placeFields = (to: string, index: number): DialogField[] => {
    const label = (name: string) =>
      spread ? i18n(`cdg.field.${name}Of`, { who: { who: to } }) : i18n(`cdg.field.${name}`);
    return [
      { type: "distance", name: "range", index, to, label: label("range") },
      {
        type: "select",
        name: "cover",
        index,
        who: to,
        label: label("cover"),
        hint: i18n("cdg.hint.cover"),
        choices: covers,
      },
    ];
  };
  return [
    isAutomatic(weapon) && { type: "select", name: "mode", label: i18n("cdg.field.mode"), choices: modes },
    { type: "character", name: "at", label: i18n(spread ? "cdg.field.targets" : "cdg.field.target"), many: spread },
    ...(weapon?.melee ? [] : [intent.at ?? []].flat().flatMap(placeFields)),
    ...difficultyFields(state.settings).map((field) => ({ ...field, more: true })),
  ];
}
