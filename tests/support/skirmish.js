import { ZOMBIES } from "../../practice/worlds/buildings.ts";
import { preparedFight, uuidOf } from "../../practice/worlds/builder.ts";
import { cdg } from "../../src/rules/cdg";
import { d6 } from "../../src/rules/d6";

const HEROES = ["Adler", "Molina", "Ruiz", "Soto"];

/** No name is part of another. */
export const nameOfFoe = (index) => `Soldado ${String(index + 1).padStart(2, "0")}`;

const SHEETS = {
  cdg: {
    // Their Dexterities fall among the enemies', so that every player's turn interrupts the squad.
    hero: (index) => ({
      system: { side: "Alfa", dexterity: 66 - 8 * index, constitution: 100, life: 60, maxLife: 60 },
      skills: { smg: { score: 60 } },
      carries: ["smg", "knife"],
    }),
    foe: (index) => ({
      system: {
        side: "Omega",
        dexterity: 71 - 2 * index,
        superior: index % 10 ? uuidOf(`foe${index - (index % 10)}x`) : "",
      },
      skills: { pistol: { score: 35 } },
      carries: ["pistol"],
    }),
  },
  d6: {
    hero: () => ({
      system: { dexterity: "3D+1", strength: "4D" },
      skills: { firearms: { advance: "1D" } },
      carries: ["smg", "knife", "lightVest"],
    }),
    foe: () => ({ system: { dexterity: "2D+2", points: 0, cojones: 0 }, carries: ["pistol", "bat"] }),
  },
};

/** Four characters of one player against unlinked NPCs, in a combat that is about to start. */
export function skirmish(ruleset, foes) {
  const { hero, foe } = SHEETS[ruleset];
  return preparedFight({ d6, cdg }[ruleset], "Skirmish", { name: "Campo", metres: 2 }, [
    ...HEROES.map((name, index) => ({
      id: name.toLowerCase(),
      name,
      player: "player",
      ...hero(index),
      tokens: [{ at: [3 + 2 * index, 9] }],
    })),
    ...Array.from({ length: foes }, (_, index) => ({
      id: `foe${index}x`,
      name: nameOfFoe(index),
      ...foe(index),
      tokens: [{ at: [2 + (index % 10), 3 + 2 * Math.floor(index / 10)], name: nameOfFoe(index) }],
    })),
  ]);
}

/** The practice table's horde, against four characters of one player. */
export function outbreak() {
  const heroes = HEROES.map((name, index) => ({
    ...{ id: name.toLowerCase(), name, player: "player", ...SHEETS.d6.hero() },
    tokens: [{ at: [3 + 2 * index, 6] }],
  }));
  return preparedFight(d6, "Outbreak", { name: "Campo", metres: 2 }, [...heroes, ZOMBIES]);
}

/** A seat whose dice follow a seed. Give each seat its own, since ids are drawn from it too. */
export const seededSeat = (user, seed, more = {}) => ({
  user,
  argument: seed,
  init: (start) => {
    let state = start * 7919;
    Math.random = () => (state = (Math.imul(state, 1664525) + 1013904223) >>> 0) / 2 ** 32;
  },
  ...more,
});

const presentTurn = (client) =>
  client.tracker.evaluate((tracker) => {
    const row = tracker.querySelector(".slot.present");
    return row && { pc: row.matches(".pc") };
  });

/** Longer than the system waits before it redraws. */
export const redrawn = async ({ page, table }) => {
  await page.waitForTimeout(80);
  await table.settled();
};

/**
 * Plays the rest of a round by clicks. The player shoots on each of their turns, and both take the last option of each
 * question that is theirs.
 */
export async function playOutRound(gm, player) {
  for (;;) {
    await redrawn(gm);
    const [own, npcs] = [player, gm].map(({ cards }) => cards.locator(".question.mine button[data-option]:visible"));
    const turn = await presentTurn(gm);
    if (await own.count()) await player.click(own.last());
    else if (await npcs.count()) await gm.click(npcs.last());
    else if (turn?.pc) await takeTurn(player);
    else if (turn) throw new Error("The round has stopped at an NPC's turn");
    else return;
  }
}

async function takeTurn(player) {
  const { name, shaken } = await player.page.evaluate(() => ({
    name: canvas.tokens.placeables.findLast(({ actor }) => !actor.hasPlayerOwner && !actor.statuses.size)?.name,
    shaken: !!document.querySelector("#combat-popout .present [data-status=shaken]"),
  }));
  if (!name || shaken) return player.click(player.turnButton("pass"));
  await player.page.evaluate((n) => canvas.tokens.placeables.find((token) => token.name === n).setTarget(), name);
  await player.click(player.turnButton("attack"), { modifiers: ["Shift"] });
  // A shot that is refused, as one out of range is, opens the dialog.
  if (!(await player.dialog.count())) return undefined;
  await player.closeWindows();
  return player.click(player.turnButton("pass"));
}
