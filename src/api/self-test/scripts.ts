import type { IntentLiteral } from "../../rules/core/intent";
import type { Id } from "../../rules/core/state";

/** Actions that a new character has no button for, in sequences that lead up to them. Each is played, then undone. */
interface Script {
  /** What is wrong with a spare pistol, so that there is something to draw, reload or unjam. */
  spare: object;
  sequences(hero: Id, ally: Id, foe: Id): IntentLiteral[][];
}

const betweenFights: IntentLiteral[] = [{ do: "endCombat" }, { do: "wait", seconds: 1 }];

const d6: Script = {
  spare: { ready: false, ammo: 12 },
  sequences(by, _ally, at) {
    const grab = { do: "grab", by, at } as const;
    return [
      [{ do: "check", by, skill: "strength" }],
      [
        { do: "draw", by },
        { do: "coveringFire", by, at: [] },
        { do: "cross", by: at },
      ],
      [
        { do: "status", by: at, status: "wounded", active: true },
        { do: "heal", by, at },
      ],
      [grab, ...(["pin", "lock", "crush", "ease", "release"] as const).map((name) => ({ ...grab, do: name }))],
      [grab, { do: "escape", by: at, at: by }],
      [{ do: "disarm", by, at }],
      betweenFights,
    ];
  },
};

const cdg: Script = {
  spare: { jammed: true, ammo: 1 },
  sequences(by, ally, at) {
    const wound = { do: "hurt", at, life: 1 } as const;
    return [
      [wound, { do: "dismissDue" }, { do: "heal", at }],
      [wound, { do: "sendDue" }],
      [
        { do: "chase", by, at },
        { do: "ram", by, at },
      ],
      [
        { do: "assign", who: [ally, at], superior: by },
        { do: "succeed", of: by, successor: ally },
      ],
      [
        { do: "hurt", at, life: 100 },
        { do: "death", by: at },
      ],
      [{ do: "side", who: [ally], side: "?" }],
      [{ do: "vacate", who: [ally], officer: "deleted", name: "?", above: by }],
      betweenFights,
    ];
  },
};

export const SCRIPTS: Readonly<Record<string, Script>> = { d6, cdg };
