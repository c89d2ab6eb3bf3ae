/** Holds back what pages send to the server, so that their round trips can be let through one at a time. */

/** Runs before the page's own scripts. */
export function holdWrites() {
  const { send } = WebSocket.prototype;
  const gate = (globalThis.gate = { closed: false, held: [] });
  WebSocket.prototype.send = function (text) {
    if (gate.closed && !text.includes('"kind":"ping"')) gate.held.push(() => send.call(this, text));
    else send.call(this, text);
  };
}

/** Waits until every page has done all that it can without another reply. */
async function quiet(clients) {
  for (let last; ;) {
    await clients[0].page.waitForTimeout(60);
    const now = String(await Promise.all(clients.map(({ page }) => page.evaluate(() => globalThis.gate.held.length))));
    if (now === last) return;
    last = now;
  }
}

/** Stops the pages' writes until `open` is called. `step` lets through those that are waiting. */
export async function closeGate(clients) {
  const onAll = (work, argument) => Promise.all(clients.map(({ page }) => page.evaluate(work, argument)));
  const release = (closed) =>
    onAll((stays) => {
      globalThis.gate.closed = stays;
      for (const send of globalThis.gate.held.splice(0)) send();
    }, closed);
  await release(true);
  return {
    quiet: () => quiet(clients),
    step: () => release(true).then(() => quiet(clients)),
    open: () => release(false),
  };
}

const MAX_TRIPS = 40;

/** The serial round trips from an action until something is on the page. The table then settles. */
export async function tripsUntil(clients, action, locator, closed) {
  const gate = closed ?? (await closeGate(clients));
  await action();
  await gate.quiet();
  let trips = 0;
  for (; !(await locator.count()); trips++) {
    if (trips === MAX_TRIPS) throw new Error(`${locator} never appears`);
    await gate.step();
  }
  await gate.open();
  await clients[0].table.settled();
  return trips;
}
