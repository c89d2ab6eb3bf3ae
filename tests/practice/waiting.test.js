import { expect, test } from "vitest";
import { tinyTable } from "./tiny-table.js";

test("dice need no timer, and still come in a later task", async () => {
  const gm = await (await tinyTable()).join();
  const totals = await gm.evaluate(async () => {
    globalThis.setTimeout = () => {
      throw new Error("The roll set a timer");
    };
    practice.loadDice([2, 5]);
    const roll = new Roll("2d6");
    const rolling = roll.evaluate();
    for (let microtasks = 0; microtasks < 100; microtasks += 1) await null;
    return [roll.total, (await rolling).total];
  });
  expect(totals).toEqual([undefined, 7]);
});

test.each([
  { guesses: {}, closed: null },
  { guesses: "flipped", closed: undefined },
])("DialogV2.wait gives a callback's value, a button's action, or $closed on closing", async ({ guesses, closed }) => {
  const table = await tinyTable({ guesses });
  const gm = await table.join();
  async function answer(name, options) {
    const asked = gm.evaluate((more) => {
      const buttons = [
        { action: "plain", label: "Plain" },
        { action: "read", label: "Read", callback: async (_event, button) => button.form.elements.word.value },
        { action: "never", label: "Never", callback: () => false },
      ];
      const dialog = { window: { title: "Which?" }, content: "<input name='word' value='typed'>", buttons, ...more };
      return foundry.applications.api.DialogV2.wait(dialog).catch(() => "rejected");
    }, options);
    await gm.getByRole("dialog").getByRole("button", { name }).click();
    await gm.locator("dialog").waitFor({ state: "detached" });
    return asked;
  }
  expect(await answer("Plain")).toBe("plain");
  expect(await answer("Read")).toBe("typed");
  expect(await answer("Never")).toBe(false);
  expect(await answer("Close window")).toBe(closed);
  expect(await answer("Close window", { rejectClose: true })).toBe("rejected");
  expect(await answer("Read", { rejectClose: true })).toBe("typed");
  await expect(gm.evaluate(() => foundry.applications.api.DialogV2.wait({}))).rejects.toThrow("at least one button");
  expect(table.errors).toEqual([]);
});
