import { launchBrowser } from "../../scripts/lib/browser.js";

const QUIET = [
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
  "--disable-quic",
  "--no-first-run",
];

/** Fewer processes, and no imitation of a graphics card. A page's scripts and layout are the same. */
const LIGHT = [
  "--disable-gpu",
  "--in-process-gpu",
  "--enable-features=CDPScreenshotNewSurface,NetworkServiceInProcess2",
];

/** The benchmark and the long simulation run outside Vitest. They get an ordinary browser, and must close it to end. */
const inWorker = Boolean(process.env.VITEST);

let browser;
let users = 0;

const launch = () =>
  launchBrowser({
    args: inWorker ? [...QUIET, ...LIGHT] : QUIET,
    ignoreDefaultArgs: inWorker ? ["--disable-dev-shm-usage"] : [],
  });

export function borrowBrowser() {
  browser ??= launch();
  users += 1;
  return {
    newPage: async (options) => (await browser).newPage(options),

    async release() {
      users -= 1;
      if (inWorker || users > 0) return;
      const closing = browser;
      browser = undefined;
      await (await closing).close();
    },
  };
}
