/** Browser profiles that outlive a test, so that the next one finds the files fetched and the scripts compiled. */

/** A profile whose process doesn't answer in this time is not lent again. */
const STUCK_MS = 5000;

/** A process grows by some megabytes with each page, so a profile is closed after this many. */
const MOST_PAGES = 30;

const idle = [];

/** The page that stays open keeps the process, which every later page of the same site shares. */
async function newProfile(browser, url, viewport) {
  const context = await browser.newContext({ viewport });
  const keeper = await context.newPage();
  await keeper.goto(`${url}table.json`);
  return { context, keeper, uses: 0 };
}

/** Runs before the page's own scripts. A tab's session lasts through a reload, and a blank page has no storage. */
function forgetEarlierTabs() {
  if (location.protocol !== "http:" || sessionStorage.getItem("used")) return;
  localStorage.clear();
  sessionStorage.setItem("used", "true");
}

/** A new page with nothing stored, alone in its profile until `close` is called. */
export async function pageInUsedProfile(browser, url, viewport) {
  const profile = idle.pop() ?? (await newProfile(browser, url, viewport));
  const { context, keeper } = profile;
  const page = await context.newPage();
  const { width, height } = page.viewportSize();
  if (width !== viewport.width || height !== viewport.height) await page.setViewportSize(viewport);
  await page.addInitScript(forgetEarlierTabs);
  return {
    page,
    async close() {
      profile.uses += 1;
      if (profile.uses === MOST_PAGES) return context.close();
      await Promise.all(context.pages().flatMap((each) => (each === keeper ? [] : each.close())));
      await context.clearPermissions();
      await keeper.waitForFunction("true", undefined, { timeout: STUCK_MS }).then(
        () => idle.push(profile),
        () => context.close(),
      );
    },
  };
}
