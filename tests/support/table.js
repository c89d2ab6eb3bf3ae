import { once } from "node:events";
import { join, resolve } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { startPractice } from "../../practice/server/index.ts";
import * as prepared from "../../practice/worlds/index.ts";
import { borrowBrowser } from "./browser.js";

/** Milliseconds between a script's arrival and its first work that the table can see. */
const TIME_TO_RUN = 100;
const dist = resolve(process.env.ASALTO_DIST ?? "dist");

/** A prepared world's users, settings and bare scene. `contents` adds to them or replaces them. */
export function emptyWorld(ruleset, contents = {}) {
  const { title, users, settings, scenes } = prepared[ruleset];
  return {
    title,
    settings,
    users: users.map((user) => ({ ...user, character: undefined })),
    scenes: scenes.map((scene) => ({ ...scene, tokens: [] })),
    ...contents,
  };
}

/** Starts a practice table in memory. Unless `worlds` is given, it has `d6`, `cdg`, `empty-d6` and `empty-cdg`. */
export async function openTable({
  generation = Number(process.env.ASALTO_GENERATION || 13),
  guesses = process.env.ASALTO_GUESSES === "flipped" ? "flipped" : {},
  worlds = { ...prepared, "empty-d6": emptyWorld("d6"), "empty-cdg": emptyWorld("cdg") },
  systemDir = join(dist, "system"),
  ...rest
} = {}) {
  const clientDir = join(dist, "practice");
  const server = await startPractice({ port: 0, generation, guesses, worlds, systemDir, clientDir, ...rest });
  const browser = borrowBrowser();
  const pages = [];
  const errors = [];
  /** Scripts on their way, since the system loads some only when they are needed. */
  const loading = new Set();

  /** Waits until a whole pass over the clients finds that none has done anything since the last. */
  async function settled() {
    for (let last, pass = 0; pass < 500; pass += 1) {
      const open = pages.filter((page) => !page.isClosed());
      const now = String(await Promise.all(open.map(activityOf)));
      const fetching = [...loading].some((request) => !request.frame().isDetached());
      if (now === last && !fetching) return;
      if (fetching) await sleep(10);
      last = fetching ? undefined : now;
    }
    throw new Error("The table never settles: its clients keep writing or drawing");
  }

  return {
    url: server.url,
    errors,
    settled,
    get writes() {
      return server.writes;
    },

    /**
     * Opens a page in a browser profile of its own. `canvas: false` joins with no map, `guide: true` as a newcomer.
     * Anybody else pops the tracker out, unless `popout` is false. `init(argument)` runs before the page's own scripts.
     */
    async join({
      world = Object.keys(worlds)[0],
      user = "gm",
      lang = "en",
      theme = "light",
      canvas = true,
      guide = false,
      popout = !guide,
      viewport = { width: 1440, height: 900 },
      init,
      argument,
    } = {}) {
      const page = await browser.newPage({ viewport });
      if (!guide) await page.addInitScript(declineGuide, worlds[world]?.users.map(({ _id }) => _id) ?? []);
      if (popout) await page.addInitScript(popOutTracker);
      if (init) await page.addInitScript(init, argument);
      page.on("pageerror", (error) => errors.push(`${user}: ${error.stack || error.message}`));
      page.on("console", (message) => {
        if (message.type() === "error") errors.push(`${user}: ${message.text()} (${message.location().url})`);
      });
      page.on("request", (request) => request.resourceType() === "script" && loading.add(request));
      for (const end of ["requestfinished", "requestfailed"])
        page.on(end, (request) => setTimeout(() => loading.delete(request), TIME_TO_RUN));
      page.on("domcontentloaded", () =>
        loading.forEach((each) => each.frame() === page.mainFrame() && loading.delete(each)),
      );
      pages.push(page);
      await page.goto(
        `${server.url}?${new URLSearchParams({ world, user, lang, theme, canvas: canvas ? "on" : "off" })}`,
      );
      await settled();
      return page;
    },

    async close() {
      await Promise.all(pages.map((page) => page.close()));
      await server.close();
      await browser.release();
    },
  };
}

/** Stops a page between two of its tasks, as a browser stops a tab. Gives the function that wakes it. */
export async function freeze(page) {
  const session = await page.context().newCDPSession(page);
  await session.send("Debugger.enable");
  const paused = once(session, "Debugger.paused");
  const done = session.send("Runtime.evaluate", { expression: "debugger" });
  await paused;
  return async () => {
    await session.send("Debugger.resume");
    await done;
    await session.detach();
  };
}

/** Runs before the page's own scripts. A blank page has no storage. */
function declineGuide(users) {
  if (location.protocol === "http:") localStorage.setItem("asalto.guideOffered", JSON.stringify(users));
}

/** Does what a right click on the Combat tab does, each time that the page loads. */
function popOutTracker() {
  Object.defineProperty(globalThis, "Hooks", {
    configurable: true,
    set(value) {
      Object.defineProperty(globalThis, "Hooks", { value });
      value.once("ready", () => void ui.combat.renderPopout());
    },
  });
}

async function activityOf(page) {
  try {
    await page.waitForLoadState();
    return await page.evaluate(() => globalThis.practice.settle());
  } catch (error) {
    // A page that reloads, as after a reset, is asked again.
    if (/context was destroyed/.test(error.message)) return activityOf(page);
    throw error;
  }
}
