import { once } from "node:events";
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { get } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { WebSocket } from "ws";
import en from "../../practice/lang/en.json";
import es from "../../practice/lang/es.json";
import { startPractice } from "../../practice/server/index.ts";
import { systemDir, tiny, tinyTable } from "./tiny-table.js";

async function serve(options) {
  const server = await startPractice({ port: 0, systemDir, clientDir: systemDir, worlds: { tiny }, ...options });
  onTestFinished(() => server.close());
  return server;
}

function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), "asalto-practice-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return folder;
}

async function statusOf(url, path, headers) {
  const [response] = await once(get(url, { path, headers }), "response");
  return response.resume().statusCode;
}

const socketTo = (url, options) => new WebSocket(`${url.replace("http", "ws")}socket?world=tiny&user=gm`, options);

test("the server is on loopback, and serves only its own files to its own pages", async () => {
  const { url } = await serve({ routePrefix: "vtt" });
  expect(url).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/vtt\/$/);
  const manifest = "/vtt/systems/tiny/system.json";
  expect(await statusOf(url, manifest)).toBe(200);
  expect(await statusOf(url, manifest, { Host: "other.example" })).toBe(403);
  expect(await statusOf(url, manifest, { Origin: "http://other.example" })).toBe(403);
  for (const path of [
    "/systems/tiny/system.json",
    "/vtt/../tiny-table.js",
    "/vtt/systems/tiny/..%2Ftiny-table.js",
    "/vtt/%",
  ]) {
    expect(await statusOf(url, path), path).toBe(404);
  }
  await expect(once(socketTo(url, { origin: "http://other.example" }), "open")).rejects.toThrow("403");
});

test("a malformed request gets an error, and changes nothing", async () => {
  const server = await serve();
  const socket = socketTo(server.url);
  await once(socket, "message");
  for (const text of ["{", "null", '{"kind":"write"}', '{"kind":"dance"}']) {
    socket.send(text);
    expect(JSON.parse(await once(socket, "message").then(([data]) => data))).toHaveProperty("error");
  }
  expect(server.writes).toBe(0);
});

test("a damaged save is named, and left as it is", async () => {
  const dataDir = scratchFolder();
  const file = join(dataDir, "tiny.json");
  writeFileSync(file, "{ half");
  await expect(serve({ dataDir })).rejects.toThrow(`Cannot read the saved world ${file}`);
  expect(readFileSync(file, "utf8")).toBe("{ half");
});

test("after a restart the page reloads by itself, into the saved world", async () => {
  const dataDir = scratchFolder();
  const options = { dataDir, clientDir: join(process.env.ASALTO_DIST ?? "dist", "practice") };
  const first = await serve(options);
  const gm = await (await tinyTable()).join();
  await gm.goto(`${first.url}?world=tiny&user=gm&lang=en`);
  await gm.evaluate("practice.settle().then(() => game.time.advance(30))");
  await first.close();
  await gm.getByRole("alert").waitFor();
  await Promise.all([gm.waitForEvent("load"), serve({ ...options, port: Number(new URL(first.url).port) })]);
  expect(await gm.evaluate("practice.settle().then(() => game.time.worldTime)")).toBe(30);
  expect(readdirSync(dataDir)).toEqual(["tiny.json"]);
});

test("both languages have the same strings", () => {
  const keys = (tree) =>
    Object.entries(tree).map(([key, value]) => (typeof value === "string" ? key : [key, keys(value)]));
  expect(keys(es)).toEqual(keys(en));
});
