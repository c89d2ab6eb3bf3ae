import { once } from "node:events";
import { createServer } from "node:http";
import { expect, onTestFinished, test } from "vitest";
import * as prepared from "../../practice/worlds/index.ts";
import { systemDir, tiny } from "../practice/tiny-table.js";
import { newWorld, serveWorld, verify } from "../support/verify.js";

const refusal = (status, message) => ({
  status,
  stdout: "",
  stderr: expect.stringContaining(message),
  report: undefined,
});

async function expectRefusal(table, args, message, options) {
  const { writes } = table;
  expect(await verify(["--url", table.url, ...args], options)).toEqual(refusal(1, message));
  expect(table.writes).toBe(writes);
}

/** A server that answers every request alike. */
async function serve(answer) {
  const server = createServer((_request, response) => answer(response).end());
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close());
  return { server, url: `http://127.0.0.1:${server.address().port}` };
}

test.each([
  [() => [], "asalto verify --url ADDRESS"],
  [(url) => ["--url", url.replace("http://", "")], "is not an http or https address"],
  [(url) => ["--url", url.replace("//", "//me:word@")], "must hold no user or password"],
  [(url) => ["--url", url, "--player-password", "word"], "needs --player"],
  [(url) => ["--url", url, "--report", "."], "it is a folder"],
  [(url) => ["--url", url, "--report", "nowhere/report.html"], "there is no such file or folder"],
])("wrong arguments, case %#", async (argsFor, message) => {
  const { url } = await serve((response) => response.writeHead(404));
  expect(await verify(argsFor(url))).toEqual(refusal(2, message));
});

test("an address where nothing listens", async () => {
  const { server, url } = await serve((response) => response);
  await once(server.close(), "close");
  expect(await verify(["--url", url])).toEqual(refusal(1, `Cannot reach ${url}/: nothing is listening there`));
});

test.each([
  ["/setup", "is on its setup page"],
  ["/auth", "is on its setup page"],
  ["/license", "is asking for its licence"],
  ["http://localhost:PORT/join", "leads to another site"],
])("a server that redirects to %s", async (target, message) => {
  const { url } = await serve((response) =>
    response.writeHead(302, { location: target.replace("PORT", response.socket.localPort) }),
  );
  expect(await verify(["--url", `${url}/game`])).toEqual(refusal(1, message));
});

test("a server that is not Foundry @exhaustive", async () => {
  const { url } = await serve((response) => response.writeHead(404, { "Content-Type": "text/html" }));
  expect(await verify(["--url", url])).toEqual(refusal(1, `${url}/join is not Foundry's join page`));
});

test("no browser", async () => {
  const env = { ASALTO_BROWSER: "no-such-browser" };
  await expectRefusal(await serveWorld(newWorld("d6")), [], "needs Chrome, Edge or Chromium", { env });
});

test.each([
  [13, ["--gm", "Ana"], "no user “Ana”. Its users are: Directora."],
  [13, ["--gm-password", "wrong"], "did not let “Directora” in: The password is wrong."],
  [14, [], "did not let “Gamemaster” in: There is no such user."],
  [14, ["--gm", "Directora"], "did not let “Directora” in: The password is wrong."],
])("v%i's join page with %j @exhaustive", async (generation, args, message) => {
  const table = await serveWorld(newWorld("d6", { name: "Directora", password: "right" }), { generation });
  await expectRefusal(table, args, message);
});

test("another system's world @exhaustive", async () => {
  await expectRefusal(await serveWorld(tiny, { systemDir }), ["--yes"], "system is “tiny”, not Asalto");
});

test.each([
  [[], undefined, "there is no terminal in which to ask"],
  [[], "no", "Go on? (y/N)\nNothing was changed."],
  [["--yes", "--gm", "Player"], undefined, "That user is not a GM"],
  [["--yes", "--player", "Nobody"], undefined, "no player “Nobody”"],
])("a world with actors, with %j and the answer %s, is not written to @exhaustive", async (args, typed, message) => {
  await expectRefusal(await serveWorld(prepared.d6), args, message, { typed });
});

test.each([
  ["player", "Still in the world: Player."],
  ["gm", "Still in the world: Gamemaster."],
])("a world that the %s is in @exhaustive", async (user, message) => {
  const table = await serveWorld(prepared.d6, { generation: 13 });
  await table.join({ user });
  expect(await verify(["--url", table.url, "--yes"])).toEqual(refusal(1, message));
});
