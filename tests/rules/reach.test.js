import { describe, expect, test } from "vitest";
import { changed, step } from "../support/as-a-player.js";
import { GAMES } from "../support/casts.js";
import { logFor } from "../support/memory-game.js";

const [D6, CDG] = GAMES;

describe.each([
  { ...D6, aid: "heal", dead: { wounds: "dead" }, down: "dead" },
  { ...CDG, aid: "firstAid", dead: { life: 0 }, down: "ko" },
])("in $name", ({ adapter, aid, dead, down }) => {
  /** Everybody but Ana is so many metres from her. */
  function tableAt(metres, fighting = true) {
    const position = [metres, 0];
    const log = logFor(adapter, {
      Ana: { pc: true, carries: ["knife", "pistol"], position: [0, 0] },
      Bo: { pc: true, position },
      Foe: { position },
      Corpse: { ...dead, carries: ["smg"], position },
      Van: { vehicle: "truck", position },
    });
    step(log, { do: "hazard", at: ["Bo"], damage: aid === "heal" ? 14 : 8 });
    if (fighting) step(log, { do: "round" });
    return log;
  }
  const HANDLING = [
    { do: "give", at: "Bo", object: "knife" },
    { do: "take", at: "Corpse", object: "smg" },
    { do: aid, at: "Bo" },
    { do: "board", vehicle: "Van" },
  ];
  const byAna = (log, intent) => step(log, { by: "Ana", fromPlayer: true, ...intent });

  test.each(HANDLING)("$do needs reach in a combat under way, and only there", (intent) => {
    expect(byAna(tableAt(14), intent).refusal).toMatch(/14 m/);
    expect(byAna(tableAt(3), intent).refusal).toBeUndefined();
    expect(byAna(tableAt(14, false), intent).refusal).toBeUndefined();
    expect(byAna(tableAt(14), { ...intent, force: true }).told).toMatch(/14 m/);
  });

  test.each(HANDLING)("$do needs somebody who can act", (intent) => {
    const log = tableAt(3);
    step(log, { do: "status", by: "Ana", status: down, active: true, force: true });
    expect(byAna(log, intent).refusal).toMatch(/Ana/);
  });

  test.each([true, false])("a blow out of reach only warns (in a combat: %s)", (fighting) => {
    const { refusal, told } = byAna(tableAt(14, fighting), { do: "attack", at: "Foe", with: "knife" });
    expect([refusal, told]).toEqual([undefined, expect.stringMatching(/14 m/)]);
  });

  test("a player's gift to an enemy needs the GM's leave, and one to a companion doesn't", () => {
    const gift = { do: "give", at: "Foe", object: "knife" };
    expect(byAna(tableAt(1), gift).refusal).toMatch(/GM/);
    expect(byAna(tableAt(1, false), gift).refusal).toMatch(/GM/);
    expect(byAna(tableAt(1), { ...gift, force: true }).refusal).toBeUndefined();
    expect(byAna(tableAt(1), { ...gift, fromPlayer: false }).refusal).toBeUndefined();
    expect(
      byAna(
        changed(tableAt(1), ({ id }) => ({ companion: id === "Foe" })),
        gift,
      ).refusal,
    ).toBeUndefined();
  });

  test("a player needs leave to board a vehicle that holds an enemy", () => {
    const log = tableAt(1);
    step(log, { do: "board", by: "Foe", vehicle: "Van" });
    expect(byAna(log, { do: "board", vehicle: "Van" }).refusal).toMatch(/GM/);
  });
});

test("in d6, somebody who is held can't hand anything over", () => {
  const log = logFor(D6.adapter, { Ana: { pc: true, carries: ["knife"] }, Bo: { pc: true }, Foe: { brawling: "6D" } });
  step(log, { do: "round" });
  step(log, { do: "grab", by: "Foe", at: "Ana" }, { "Foe.attack": 30 });
  expect(step(log, { do: "give", by: "Ana", at: "Bo", object: "knife" }).refusal).toMatch(/held/);
});
