import { i18n } from "../../src/rules/state/text";
import { causeOf, errorCode, fail } from "../errors";

const PATIENCE_MS = 15_000;

/** People paste the address of whichever page they have open. */
const PAGE = /\/(join|game|setup|auth|license|players)?\/?$/;

export const pageOf = (address: string | URL) => PAGE.exec(new URL(address).pathname)?.[1];

function pageAt(url: URL, page: string): URL {
  const address = new URL(url);
  address.pathname = `${url.pathname.replace(PAGE, "")}/${page}`;
  address.hash = "";
  return address;
}

async function ask(address: URL): Promise<Response> {
  try {
    const response = await fetch(address, { redirect: "manual", signal: AbortSignal.timeout(PATIENCE_MS) });
    await response.body?.cancel();
    return response;
  } catch (error) {
    const cause = (error instanceof Error && error.cause) || error;
    const reason = errorCode(cause) === "ECONNREFUSED" ? i18n("cli.verify.nobodyListens") : causeOf(cause);
    return fail(i18n("cli.verify.unreachable", { url: { text: address.href }, cause: reason }));
  }
}

/** Fails if Foundry has sent the visitor to a page that means that no world is running, or to another site. */
export function checkDestination(from: URL, to: URL): void {
  const url = { text: from.href };
  if (to.hostname !== from.hostname) fail(i18n("cli.verify.elsewhere", { url, other: { text: to.origin } }));
  const page = pageOf(to);
  if (page === "license") fail(i18n("cli.verify.licence", { url }));
  if (page === "setup" || page === "auth") fail(i18n("cli.verify.setup", { url }));
}

/** The address of the join page. Foundry's front page redirects to the one that fits its state. */
export async function findJoinPage(url: URL): Promise<URL> {
  const front = pageAt(url, "");
  const location = (await ask(front)).headers.get("location");
  if (location && URL.canParse(location, front.href)) checkDestination(front, new URL(location, front));
  return pageAt(url, "join");
}
