import * as v from "valibot";
import { defineMark } from "../../state/state";

/** The character has spent an action aiming at `at`. */
export const aimMark = defineMark("aim", { at: v.string() });

/** One round spent unjamming or reloading a weapon. These add up until the job is done. */
export const weaponJobMark = defineMark("work", { job: v.picklist(["unjam", "reload"]), weapon: v.string() });
export type WeaponJob = v.InferOutput<typeof weaponJobMark>["job"];
