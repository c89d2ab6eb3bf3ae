import { describe, expect, it } from "vitest";
import { wouldMakeLoop } from "../../../src/rules/cdg/command/chain";
import { cdgAdapter } from "../../../src/formats/replay/cdg";
import { moraleOf } from "../../../src/rules/cdg/morale";
import { catchRefusal } from "../../../src/rules/engine/refusal";
import { inEnglish } from "../../support/words.js";
import { stateWith } from "./table.js";

const moraleIn = (state, who) => moraleOf(state, state.find(who));
const RING = { Ana: { command: 40, superior: "Bo" }, Bo: { command: 80, superior: "Ana" }, Cruz: { superior: "Ana" } };

describe("the chain of command", () => {
  it("finds a ring before it is made", () => {
    const state = stateWith({ Cap: {}, Sgt: { superior: "Cap" }, Pvt: { superior: "Sgt" } });
    const tries = ["Cap", "Sgt", "Pvt", "", "Gone"];
    expect(tries.map((superior) => wouldMakeLoop(state, "Cap", superior))).toEqual([true, true, true, false, false]);
    expect(wouldMakeLoop(state, "Pvt", "Cap")).toBe(false);
  });

  it("gives a morale in damaged data", () => {
    const state = stateWith({ ...RING, Dani: { command: 30, superior: "Gone" }, Eva: { superior: "Eva" } });
    expect(["Ana", "Cruz", "Dani", "Eva"].map((who) => moraleIn(state, who).value)).toEqual([60, 55, 30, 50]);
  });

  it("follows a chain deeper than the stack", () => {
    const link = stateWith({ Link: { command: 20 } }).find("Link");
    const state = { ...stateWith({}), find: (id) => (id < 50_000 ? { ...link, id, superior: id + 1 } : undefined) };
    expect(moraleOf(state, { ...link, command: 60, superior: 1 }).value).toBe(40);
  });
});

describe("a replay's cast", () => {
  it.each([
    [RING, "The chain of command has a ring: Bo would be their own superior."],
    [{ Ana: { superior: "Ana" } }, "The chain of command has a ring: Ana would be their own superior."],
    [{ Ana: { superior: "Bo" }, Bo: { superior: "Gone" } }, "There is no character “Gone”."],
    [{ Ana: { dexterty: 40 } }, "There is no field “dexterty” here."],
    [{ Ana: { spot: -1 } }, "The field “spot” cannot be -1."],
    [{ Ana: { ammo: { rifle: 1 } } }, "Ana does not carry “rifle”."],
    [{ Ana: { carries: ["rifle"], ammo: { rifle: 6 } } }, "“rifle” holds 5 bullets, not 6."],
  ])("refuses %j", (cast, message) => {
    const { refusal } = catchRefusal(() => cdgAdapter.facts(stateWith(cast), []));
    expect([refusal.kind, inEnglish(refusal.reason)]).toEqual(["malformed", message]);
  });
});
