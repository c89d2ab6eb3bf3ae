/** How full each bar that a user sees on a token is, in per cent. */
export const barsOn = (client, name) =>
  client
    .token(name)
    .locator(".map-bar:visible")
    .evaluateAll((bars) => bars.map(({ style }) => parseInt(style.getPropertyValue("--filled"))));

/** Types in the box of a token's first or second bar. */
export async function editBar(client, name, bar, text) {
  await client.click(client.token(name), { button: "right" });
  await client.page.getByRole("menu").locator(`input[name=bar${bar}]`).fill(text);
  await client.page.keyboard.press("Enter");
  await client.table.settled();
}

/** The ids of the statuses in a token's menu. */
export async function statusesOffered(client, name) {
  await client.click(client.token(name), { button: "right" });
  const entries = client.page.getByRole("menu").locator("[data-status-id]");
  const ids = await entries.evaluateAll((all) => all.map(({ dataset }) => dataset.statusId));
  await client.page.keyboard.press("Escape");
  return ids;
}

export async function toggleStatus(client, name, id) {
  await client.click(client.token(name), { button: "right" });
  await client.click(`[role=menu] [data-status-id=${id}]`);
}

export const warningsOf = (client) => client.page.locator(".notification.warning").allTextContents();

/** Takes back the newest card. */
export const undoLast = (gm) =>
  gm.page.evaluate(() => game.asalto.undo(game.messages.contents.findLast(({ type }) => type === "card").id));
