/* global fromUuidSync, game, practice */
import { uuidOf } from "../../practice/worlds/builder.ts";
import { asGm } from "./gm.js";
import { formatNumber, median, samples } from "./samples.js";
import { crowdOf, idOf } from "./worlds.js";

const MAX_CARD_BYTES = 6000;
const MAX_CORRECTION_MS = 300;
const LATER_CARDS = 200;

const FOURS = Array(40).fill(4);

async function shoot({ page, act }, from, to, faces) {
  const [by, at] = [from, to].map((index) => uuidOf(idOf(index)));
  const weapon = await page.evaluate(
    ([who, shown]) => {
      practice.loadDice(shown);
      return fromUuidSync(who).items.find(({ type, system }) => type.endsWith("Weapon") && system.key === "pistol").id;
    },
    [by, faces],
  );
  await act({ do: "attack", by, at: [at], with: weapon, range: 5, force: true });
  return page.evaluate(() => game.messages.contents.findLast(({ system }) => system.intent.do === "attack").id);
}

/** The dice of each shot. A serious wound calls for morale checks from the whole side. */
const SHOTS = { "a miss": [70], "a light wound": [20, 2], "a serious wound": [20, 6, 20] };

/** What the server stores for each kind of shot, in a world that is `times` as large in every way. */
function bytesOfShots(times) {
  const marks = Array.from({ length: 6 * times }, (_, index) => {
    return { id: `past${index}`, kind: "morale", amount: index % 2 ? 1 : -1, event: "other", time: 0 };
  });
  const carries = ["pistol", ...Array(3 * times - 1).fill("knife")];
  return asGm(crowdOf("cdg", 10 * times, { carries, system: { marks } }), async (gm) => {
    for (let round = 0; round < 2 * times; round++) await gm.act({ do: "round" });
    const sizes = [];
    for (const faces of Object.values(SHOTS)) {
      const id = await shoot(gm, 8, 9, faces);
      await gm.idle();
      sizes.push(Buffer.byteLength(await gm.page.evaluate((card) => JSON.stringify(game.messages.get(card)), id)));
      await gm.page.evaluate((card) => game.asalto.undo(card), id);
    }
    return sizes;
  });
}

export async function* card() {
  const [smalls, larges] = [await bytesOfShots(1), await bytesOfShots(10)];
  for (const [index, name] of Object.keys(SHOTS).entries()) {
    const [small, large] = [smalls[index], larges[index]];
    yield {
      measure: `A Comandos shot's card, and in ten times the world: ${name}`,
      target: `${formatNumber(MAX_CARD_BYTES)} bytes, 1.2 times`,
      result: `${formatNumber(small)} bytes, ${(large / small).toFixed(2)} times`,
      met: small <= MAX_CARD_BYTES && large / small <= 1.2,
    };
  }
}

/** For each ruleset, the dice that wound and those that miss, and two totals that turn the first shot. */
const FIGHTS = {
  d6: { name: "D6", hit: FOURS, miss: Array(10).fill(2), totals: [3, 20] },
  cdg: { name: "Comandos", hit: [20, 2], miss: [70], totals: [80, 20] },
};

/** Ten fighters, who each shoot once a round, and miss. The first shot of all wounds, and is then corrected to and fro. */
async function timeOfCorrection(gm, { hit, miss, totals }) {
  await gm.act({ do: "round" });
  const first = await shoot(gm, 0, 1, hit);
  for (let later = 1; later <= LATER_CARDS; later++) {
    if (later % 10) await shoot(gm, later % 10, (later + 1) % 10, miss);
    else await gm.act({ do: "round" });
  }
  await gm.idle();
  const correct = async ([card, who, value]) => {
    const answers = [{ type: "override", who, key: "attack", value }];
    const { refusal } = await game.asalto.answer(card, answers, { withLater: true, decline: true });
    const { inPresent, trace } = game.messages.get(card).system;
    if (refusal || inPresent || trace.find(({ key }) => key === "attack").total.value !== value)
      throw new Error(`The correction did not take. ${refusal?.message ?? ""}`);
  };
  const time = (run) => gm.time(() => gm.page.evaluate(correct, [first, uuidOf(idOf(0)), totals[run % 2]]));
  return median(await samples({ warmUp: 2, runs: 7 }, time));
}

export async function* correction() {
  for (const [ruleset, fight] of Object.entries(FIGHTS)) {
    const ms = await asGm(crowdOf(ruleset, 10), (gm) => timeOfCorrection(gm, fight));
    yield {
      measure: `Correcting a card with ${LATER_CARDS} after it, ${fight.name}`,
      target: `under ${MAX_CORRECTION_MS} ms`,
      result: `${formatNumber(ms)} ms`,
      met: ms < MAX_CORRECTION_MS,
    };
  }
}
