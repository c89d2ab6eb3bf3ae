import type { Page } from "playwright-core";
import { i18n } from "../../src/rules/state/text";
import { fail } from "../errors";
import { checkDestination, pageOf } from "./address";
import type { Login } from "./options";
import { namesOf } from "./permission";
import { ABOUT_GRAPHICS } from "./problems";
import { holdsWithin } from "./waiting";

const FIRST_GM = "Gamemaster";
const LIST = "select[name=userid]";
/** It takes the place of the list from 14.366. */
const NAME = "#join-username";

const FORM_MS = 20_000;
const REPLY_MS = 60_000;
/** A user whose page has just closed is still online for a moment. */
const LEAVING = { tries: 4, everyMs: 1000 };

async function openForm(page: Page, address: URL): Promise<void> {
  const noForm = i18n("cli.verify.noJoinPage", { url: { text: address.href } });
  const response = await page.goto(address.href).catch((error: unknown) => {
    // Chromium reports an error page with no body as a failure to navigate.
    if (String(error).includes("ERR_HTTP_RESPONSE_CODE_FAILURE")) fail(noForm);
    throw error;
  });
  checkDestination(address, new URL(page.url()));
  const fields = page.locator(`${LIST} option:not([value=""]), ${NAME}`);
  if (!response?.ok() || !(await holdsWithin(FORM_MS, () => fields.count()))) fail(noForm);
}

async function listedUser(page: Page, wanted: string | undefined) {
  const options = await page.locator(`${LIST} option:not([value=""])`).all();
  const users = await Promise.all(
    options.map(async (option) => ({
      name: (await option.textContent())?.trim() ?? "",
      value: (await option.getAttribute("value")) ?? "",
      online: (await option.getAttribute("disabled")) !== null,
    })),
  );
  const name = wanted ?? (users.length === 1 ? users[0]?.name : undefined) ?? FIRST_GM;
  const names = namesOf(users.map((user) => user.name));
  return users.find((user) => user.name === name) ?? fail(i18n("cli.verify.noUser", { name: { text: name }, names }));
}

/** Fills in the user's field, in either of its shapes, and gives their name. */
async function chooseUser(page: Page, address: URL, wanted: string | undefined): Promise<string> {
  for (let tries = 1; ; tries++) {
    await openForm(page, address);
    if (await page.locator(NAME).count()) {
      await page.locator(NAME).fill(wanted ?? FIRST_GM);
      return wanted ?? FIRST_GM;
    }
    const { name, value, online } = await listedUser(page, wanted);
    if (!online) return page.selectOption(LIST, value).then(() => name);
    if (tries === LEAVING.tries) fail(i18n("cli.verify.online", { names: namesOf([name]) }));
    await page.waitForTimeout(LEAVING.everyMs);
  }
}

/** Goes through the join page to the game's. */
export async function logIn(page: Page, address: URL, login: Login): Promise<void> {
  const name = { text: await chooseUser(page, address, login.name) };
  await page.locator("input[name=password]").fill(login.password);
  const errors = page.locator("#notifications .notification.error", { hasNotText: ABOUT_GRAPHICS });
  const earlier = await errors.allTextContents();
  // A list of suggested names, or a notification, may cover the button.
  await page.locator("button[name=join]").dispatchEvent("click");
  const hasJoined = () => pageOf(page.url()) === "game";
  let refusal: string | undefined;
  await holdsWithin(REPLY_MS, async () => {
    refusal = (await errors.allTextContents().catch(() => [])).find((text) => !earlier.includes(text));
    return refusal ?? (hasJoined() || page.isClosed());
  });
  if (hasJoined()) return;
  if (refusal) fail(i18n("cli.verify.refusedLogin", { name, cause: { text: refusal.trim() } }));
  fail(i18n("cli.verify.noReply", { name }));
}
