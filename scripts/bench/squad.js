/* global document */
import { playOutRound, redrawn, seededSeat, skirmish } from "../../tests/support/skirmish.js";
import { atTable } from "./gm.js";
import { formatNumber } from "./samples.js";

const SEEDS = [1, 2, 3, 4, 5];
const MAX_PIXELS = 1500;
const MAX_SECONDS = 10;

const heightOfChat = ({ page }) => page.locator("#chat .chat-log").evaluate((log) => log.offsetHeight);

/** A first round in Spanish, with nothing set beforehand, and then the morale checks that it has made due. */
function playRound(ruleset, foes, seed) {
  const seats = ["gm", "player"].map((user, index) => seededSeat(user, 2 * seed + index, { lang: "es" }));
  return atTable(skirmish(ruleset, foes), seats, async (gm, player) => {
    await gm.click(gm.tracker.locator("[data-action=asaltoStartCombat]"));
    await gm.openSquad();
    await gm.giveOrder();
    await playOutRound(gm, player);
    const pixels = await heightOfChat(gm);
    const due = gm.card("sendDue").locator("footer [data-action=asaltoBeginAction]").first();
    if (await due.count()) await gm.click(due);
    await playOutRound(gm, player);
    await redrawn(gm);
    return { clicks: gm.clicks, pixels, withMorale: await heightOfChat(gm) };
  });
}

async function worstRound(ruleset, foes) {
  const rounds = [];
  for (const seed of SEEDS) rounds.push(await playRound(ruleset, foes, seed));
  const most = (key) => Math.max(...rounds.map((round) => round[key]));
  return { clicks: most("clicks"), pixels: most("pixels"), withMorale: most("withMorale") };
}

const clicksRow = (name, most, count) => ({
  measure: `GM's clicks: ${name} against 4 players`,
  target: `at most ${most}`,
  result: count,
  met: count <= most,
});

export async function* clicks() {
  const { clicks: count, pixels, withMorale } = await worstRound("cdg", 20);
  yield clicksRow("a Comandos round of 20 NPCs", 10, count);
  yield {
    measure: "Height of that round's chat",
    target: `at most ${formatNumber(MAX_PIXELS)} px`,
    result: `${formatNumber(pixels)} px, and ${formatNumber(withMorale)} px with its morale checks`,
    met: pixels <= MAX_PIXELS,
  };
  yield clicksRow("a D6 round of 10 NPCs", 15, (await worstRound("d6", 10)).clicks);
}

export async function* rehearsal() {
  for (const [ruleset, name] of Object.entries({ d6: "D6", cdg: "Comandos" })) {
    yield await atTable(skirmish(ruleset, 10), [{}], async ({ page, tracker }) => {
      const start = performance.now();
      await tracker.locator("[data-action=asaltoRehearse]").click();
      const isDone = () => document.querySelector(".asalto-rehearsal [role=status]")?.textContent.includes("500");
      await page.waitForFunction(isDone, undefined, { polling: 100, timeout: 0 });
      const seconds = (performance.now() - start) / 1000;
      const [rounds] = /[\d.]+/.exec(await page.locator(".asalto-rehearsal h2:has(+ .rounds)").textContent());
      return {
        measure: `A rehearsal of 4 against 10, ${name}`,
        target: `under ${MAX_SECONDS} s`,
        result: `${formatNumber(seconds)} s, for fights of ${rounds} rounds`,
        met: seconds < MAX_SECONDS,
      };
    });
  }
}
