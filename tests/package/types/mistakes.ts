import * as v from "valibot";
import "../../../src/rules";
import type { CdgPlay } from "../../../src/rules/cdg/define";
import { newIntent, type Intent } from "../../../src/rules/engine/intent";
import { CONDITIONS, d6Intent, type D6Play } from "../../../src/rules/d6/define";
import { defineMark } from "../../../src/rules/state/state";

export const intents: Intent[] = [
  d6Intent({ do: "attack", by: "Ana", at: "Bo", with: "pistol" }),
  newIntent({ do: "firstAid", by: "Ana" }),
  // @ts-expect-error No ruleset has this action.
  newIntent({ do: "atack", by: "Ana" }),
  // @ts-expect-error The action is the other ruleset's.
  d6Intent({ do: "firstAid", by: "Ana" }),
  // @ts-expect-error The action has no such field.
  d6Intent({ do: "attack", by: "Ana", weapon: "pistol" }),
  // @ts-expect-error The field holds a number.
  newIntent({ do: "wait", seconds: "5" }),
  // @ts-expect-error A bare object has not been checked.
  { do: "pass", by: "Ana" },
];

// @ts-expect-error No ruleset has this action.
export const isAttack = (intent: Intent) => intent.do === "atack";

export function changes(d6: D6Play, cdg: CdgPlay, who: string, id: string): void {
  d6.add({ who, field: "points" }, -1);
  cdg.set({ who, mark: id, field: "bleeding" }, false);
  // @ts-expect-error Only Comandos has PdV.
  d6.add({ who, field: "life" }, -1);
  // @ts-expect-error It is a field of an item.
  d6.add({ who, field: "ammo" }, -1);
  // @ts-expect-error It is not a number.
  cdg.add({ who, field: "side" }, 1);
  // @ts-expect-error It holds a boolean.
  cdg.set({ who, item: id, field: "jammed" }, 1);
}

const dazzled = defineMark("dazzled", { until: v.number() });
CONDITIONS.define(dazzled, { seenBy: "everyone", copied: false });
// @ts-expect-error It doesn't say who may see it.
CONDITIONS.define(dazzled, { copied: false });
// @ts-expect-error It doesn't say whether a copy keeps it.
CONDITIONS.define(dazzled, { seenBy: "everyone" });
// @ts-expect-error Its status doesn't say how long it lasts when its icon is toggled.
CONDITIONS.define(dazzled, { seenBy: "everyone", copied: false, statuses: [{ id: "dazzled", tone: "bad" }] });
